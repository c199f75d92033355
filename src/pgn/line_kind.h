// Telling the lines between games apart: a title, a position, or the start of the moves.
#pragma once

#include "game/tags.h"

#include <optional>

namespace champion::pgn {

/// Where the moves start in a line that is not yet inside a game's moves. Empty if it is prose.
std::optional<std::size_t> find_moves(std::string_view line, bool after_tags);

struct PositionLine {
    std::string fen;
    std::string name;       ///< EPD's `id`.
    std::string operations; ///< EPD's others, as they were written.
    std::size_t length;     ///< Moves may follow a FEN on its line.
};

/// Reads a line that starts with a FEN or an EPD record, sound or not.
std::optional<PositionLine> parse_position_line(std::string_view line);

} // namespace champion::pgn
