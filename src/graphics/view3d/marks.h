// The shapes of the marks. Each differs from the rest, and reaches beyond the foot of a piece.
#pragma once

#include "graphics/view3d/ink.h"

namespace champion::view3d {

struct MarkStyle {
    Bitboard Marks::* squares;
    std::vector<Ink> inks;    ///< Around the middle of a square.
    float through_pieces = 0; ///< How strongly it shows where a piece stands in front of it.
};

/// From the bottom up.
const std::vector<MarkStyle>& mark_styles();

Sprite mark_sprite(const Camera& camera, const MarkStyle& style, Square square);

/// An arrow to an occupied square stops short of the piece, which would hide its head.
Sprite arrow_sprite(const Camera& camera, const Arrow& arrow, bool ends_at_piece);

} // namespace champion::view3d
