#include "coach/structure.h"

#include "rules/material.h"

namespace champion::coach {
namespace {

Bitboard files_beside(Square square) {
    const Bitboard file = square.file();
    return (file & ~Bitboard(File::a)).shifted(-1) | (file & ~Bitboard(File::h)).shifted(1);
}

Bitboard pawns_that(const Position& position, Color side, const auto& holds) {
    Bitboard pawns;
    for (const Square pawn : position.pieces(side, Role::pawn)) {
        pawns |= holds(pawn) ? pawn : Bitboard();
    }
    return pawns;
}

} // namespace

Bitboard passed_pawns(const Position& position, Color side) {
    return pawns_that(position, side, [&](Square pawn) {
        const Bitboard ahead = all_squares.shifted(forward(side) * (pawn.seen_by(side).row() + 1));
        return ((files_beside(pawn) | pawn.file()) & ahead & position.pieces(~side, Role::pawn))
            .empty();
    });
}

Bitboard isolated_pawns(const Position& position, Color side) {
    return pawns_that(position, side, [&](Square pawn) {
        return (files_beside(pawn) & position.pieces(side, Role::pawn)).empty();
    });
}

Bitboard doubled_pawns(const Position& position, Color side) {
    return pawns_that(position, side, [&](Square pawn) {
        return (pawn.file() & position.pieces(side, Role::pawn)).several();
    });
}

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

} // namespace champion::coach
