// Attacks seen from their target: where a man would have to stand to make one.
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

} // namespace champion::engine
