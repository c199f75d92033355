// Parts of the board that the relations speak of.
#pragma once

#include "chess/rules/attacks.h"

namespace champion::engine::survey {

/// These squares, and all that lie ahead of them for `side`.
constexpr Bitboard filled(Color side, Bitboard squares) {
    for (const int ranks : {1, 2, 4}) {
        squares |= squares.shifted(ranks * forward(side));
    }
    return squares;
}

constexpr Bitboard ahead_of(Color side, Bitboard squares) {
    return filled(side, squares.shifted(forward(side)));
}

constexpr Bitboard beside(Bitboard squares) {
    return (squares & ~Bitboard(File::a)).shifted(-1) | (squares & ~Bitboard(File::h)).shifted(1);
}

/// The squares within two steps of a king.
inline Bitboard zone_around(Square king) {
    const Bitboard near = king_attacks(king) | beside(king_attacks(king));
    return near | near.shifted(8) | near.shifted(-8);
}

constexpr Bitboard far_half(Color side) {
    return Bitboard(side == Color::white ? 0xffff'ffff'0000'0000 : 0xffff'ffff);
}

} // namespace champion::engine::survey
