// What can be typed in Analyse: a move with its glyphs, a glyph or a result alone, or a whole score
// sheet with comments and variations.
#pragma once

#include "chess/game/game.h"
#include "chess/game/glyphs.h"

namespace champion::analyse {

struct Typing {
    GameTree moves; ///< From the position on the board. As far as the fault, if there is one.
    Glyphs glyphs;  ///< For the move that is on the board already.
    std::optional<Result> result;
    Message fault;
    std::string rest; ///< The text from the fault on.
};

/// Empty for a single word that is none of these. The arbiter can say what is wrong with that.
std::optional<Typing> read_typing(const Position& position, Variant variant, std::string_view text);

} // namespace champion::analyse
