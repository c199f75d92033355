#include "chess/rules/pawns.h"

#include "chess/rules/attacks.h"

namespace champion {
namespace {

Bitboard pawns_that(const Position& position, Color side, const auto& holds) {
    Bitboard pawns;
    for (const Square pawn : position.pieces(side, Role::pawn)) {
        pawns |= holds(pawn) ? pawn : Bitboard();
    }
    return pawns;
}

} // namespace

Bitboard files_beside(Square square) {
    const Bitboard file = square.file();
    return (file & ~Bitboard(File::a)).shifted(-1) | (file & ~Bitboard(File::h)).shifted(1);
}

Bitboard ranks_ahead(Square square, Color side) {
    return all_squares.shifted(forward(side) * square.seen_by(side).row()).shifted(forward(side));
}

bool is_passed(const Position& position, Square square, Color side) {
    const Bitboard path = (files_beside(square) | square.file()) & ranks_ahead(square, side);
    return (path & position.pieces(~side, Role::pawn)).empty();
}

Bitboard passed_pawns(const Position& position, Color side) {
    return pawns_that(position, side, [&](Square pawn) { return is_passed(position, pawn, side); });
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

Bitboard backward_pawns(const Position& position, Color side) {
    const Bitboard enemies = position.pieces(~side, Role::pawn);
    return pawns_that(position, side, [&](Square pawn) {
        const Bitboard ahead = ranks_ahead(pawn, side);
        return (files_beside(pawn) & ~ahead & position.pieces(side, Role::pawn)).empty() &&
               (ahead & pawn.file() & enemies).empty() &&
               all_pawn_attacks(~side, enemies).contains(pawn + forward(side));
    });
}

} // namespace champion
