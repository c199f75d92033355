// The changes that the user can make to a game in Analyse. Each acts at the move that is being
// viewed.
#pragma once

#include "chess/game/game.h"
#include "chess/game/marks.h"

#include <variant>

namespace champion::analyse {

namespace edit {

struct Comment {
    std::string words;
    bool is_before = false; ///< It stands before the move.
};
struct ToggleGlyph {
    std::uint8_t number;
};
struct Draw {
    Arrow stroke;
};
struct Details {
    Tags tags;
    Result result = Result::unfinished;
};

enum class Command : std::uint8_t {
    pass,
    toggle_diagram,
    clear_drawings,
    clear_notes,
    promote, ///< The variation changes places with the line that it branches from.
    make_main_line,
    move_up, ///< The variation changes places with its neighbour.
    move_down,
    delete_from_here,
    delete_variation,
    undo,
    redo,
};

} // namespace edit

using Edit =
    std::variant<edit::Comment, edit::ToggleGlyph, edit::Draw, edit::Details, edit::Command>;

} // namespace champion::analyse
