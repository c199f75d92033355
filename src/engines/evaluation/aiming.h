// Attacks seen from their target: where they could come from, and which it has most to fear.
#pragma once

#include "chess/rules/attacks.h"

namespace champion::engine {

/// For each role, the squares from which a man of `side` would attack `target`.
inline ByRole<Bitboard> squares_aiming_at(Square target, Color side, Bitboard occupied) {
    const Bitboard diagonal = bishop_attacks(target, occupied);
    const Bitboard straight = rook_attacks(target, occupied);
    return {pawn_attacks(~side, target), knight_attacks(target), diagonal, straight,
            diagonal | straight,         king_attacks(target)};
}

/// For each role, the squares on which it would be attacked by a cheaper man of the side whose
/// attacks these are. A king is never traded, so it has none.
inline ByRole<Bitboard> attacks_by_cheaper(const ByRole<Bitboard>& by_role) {
    const Bitboard by_pawns = by_role[Role::pawn];
    const Bitboard up_to_minors = by_pawns | by_role[Role::knight] | by_role[Role::bishop];
    return {Bitboard(), by_pawns, by_pawns, up_to_minors, up_to_minors | by_role[Role::rook],
            Bitboard()};
}

} // namespace champion::engine
