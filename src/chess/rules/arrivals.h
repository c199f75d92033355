// Which men can legally go to one square. Notation asks this of every move, and it is far cheaper
// than generating moves. Castling and en passant are left out.
#pragma once

#include "chess/rules/position.h"

namespace champion {

/// Where a pawn of the side to move must stand to go to `to`, were nothing in its way.
inline Bitboard pawns_aimed_at(const Position& position, Square to) {
    const Color us = position.turn();
    if (position.at(to)) {
        return pawn_attacks(~us, to);
    }
    const Bitboard behind = Bitboard(to).shifted(-forward(us));
    return behind | (behind.shifted(-forward(us)) & relative_rank(us, Rank::second));
}

/// The knights and sliders of both colours that would attack `to` on an empty board.
inline Bitboard pieces_aimed_at(const Position& position, Square to) {
    return (knight_attacks(to) & position.pieces(Role::knight)) |
           (diagonals_from(to) & position.placement().diagonal_sliders()) |
           (straights_from(to) & position.placement().straight_sliders());
}

/// The men of that role, of the side to move, that have a legal move to `to`.
inline Bitboard arrivals(const Position& position, Role role, Square to) {
    const Color us = position.turn();
    const Square king = position.king(us);
    const Bitboard checkers = position.checkers();
    if (position.pieces(us).contains(to)) {
        return {};
    }
    if (role == Role::king) {
        const bool safe = !position.is_attacked(to, ~us, position.occupied() ^ king);
        return safe ? king_attacks(to) & king : Bitboard();
    }
    if (checkers.any() &&
        (checkers.several() || !(between(king, checkers.first()) | checkers).contains(to))) {
        return {};
    }
    const Bitboard aimed =
        role == Role::pawn ? pawns_aimed_at(position, to) : pieces_aimed_at(position, to);
    Bitboard arriving;
    for (const Square from : position.pieces(us, role) & aimed) {
        const bool held =
            position.pinned().contains(from) && !line_through(king, from).contains(to);
        arriving |= held || (between(from, to) & position.occupied()).any() ? Bitboard() : from;
    }
    return arriving;
}

} // namespace champion
