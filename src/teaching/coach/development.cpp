#include "teaching/coach/development.h"

#include "chess/rules/material.h"

namespace champion::coach {

Bitboard sleeping_minors(const Position& position, Color side) {
    return (position.pieces(side, Role::knight) | position.pieces(side, Role::bishop)) &
           relative_rank(side, Rank::first);
}

bool is_endgame(const Position& position) {
    return std::ranges::all_of(both_colors, [&](Color side) {
        return material_of(position.placement(), side) -
                   position.pieces(side, Role::pawn).count() <=
               11;
    });
}

int pieces_on(const Position& position) {
    return (position.occupied() & ~position.pieces(Role::pawn)).count() - 2;
}

} // namespace champion::coach
