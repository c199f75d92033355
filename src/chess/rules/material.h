// Counting the men on the board.
#pragma once

#include "chess/rules/placement.h"

namespace champion {

/// The worth of a side's men, in pawns.
int material_of(const Placement& placement, Color color);

/// How many pawns' worth a side is ahead.
inline int lead_of(const Placement& placement, Color side) {
    return material_of(placement, side) - material_of(placement, ~side);
}

/// Whether the men alone rule out any mate: bare kings, one minor piece, or only bishops that all
/// stand on one colour.
inline bool is_insufficient_material(const Placement& placement) {
    if ((placement.pieces(Role::pawn) | placement.straight_sliders()).any()) {
        return false;
    }
    const Bitboard bishops = placement.pieces(Role::bishop);
    const Bitboard knights = placement.pieces(Role::knight);
    const bool one_colour = (bishops & light_squares).empty() || (bishops & ~light_squares).empty();
    return !(bishops | knights).several() || (knights.empty() && one_colour);
}

} // namespace champion
