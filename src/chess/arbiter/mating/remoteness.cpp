#include "chess/arbiter/mating/remoteness.h"

#include "chess/rules/distance.h"

#include <cstdlib>

namespace champion::mating {
namespace {

int steps_to_nearest(Square from, Bitboard targets) {
    int nearest = 8;
    for (const Square target : targets) {
        nearest = std::min(nearest, king_steps(from, target));
    }
    return nearest;
}

/// The moves that the best-placed pawn needs to promote. A pawn in its way counts as four.
int promotion_effort(const Position& position, Color side) {
    int least = 20;
    for (const Square pawn : position.pieces(side, Role::pawn)) {
        const Square goal(pawn.file(), relative_rank(side, Rank::eighth));
        const Bitboard in_the_way = between(pawn, goal) & position.pieces(Role::pawn);
        least = std::min(least, king_steps(pawn, goal) + (in_the_way.any() ? 4 : 0));
    }
    return least;
}

/// What `side` lacks to give mate easily: a queen is best, then a rook, then a pawn to promote.
int want_of_force(const Position& position, Color side) {
    const Bitboard own = position.pieces(side);
    const Bitboard theirs = position.pieces(~side) & ~position.pieces(Role::king);
    const Bitboard their_pieces = theirs & ~position.pieces(Role::pawn);
    if ((own & position.placement().straight_sliders()).any()) {
        return ((own & position.pieces(Role::queen)).any() ? 0 : 7) + 2 * their_pieces.count();
    }
    if ((own & position.pieces(Role::pawn)).any()) {
        return 30 + 4 * promotion_effort(position, side) + theirs.count();
    }
    // Minor pieces need the king hemmed in by its own men, and a pawn seldom gets there.
    const Bitboard hemmers = their_pieces & ~position.pieces(Role::queen);
    return 60 + 2 * steps_to_nearest(position.king(~side), hemmers) +
           (hemmers.any() ? 0 : 4 * promotion_effort(position, ~side));
}

int open_flights(const Position& position, Color side) {
    const Square king = position.king(~side);
    const Bitboard occupied = position.occupied() ^ king;
    Bitboard covered = all_pawn_attacks(side, position.pieces(side, Role::pawn));
    for (const Square from : position.pieces(side) & ~position.pieces(Role::pawn)) {
        covered |= attacks(position.at(from), from, occupied);
    }
    return (king_attacks(king) & ~position.pieces(~side) & ~covered).count();
}

} // namespace

Remoteness::Remoteness(Color side, Bitboard scaffolds) : side_(side) {
    for (const Square square : all_squares) {
        to_scaffold_[square] = steps_to_nearest(square, scaffolds);
    }
}

int Remoteness::operator()(const Position& position) const {
    const Square king = position.king(~side_);
    const Bitboard officers =
        position.pieces(side_) & ~position.pieces(Role::pawn) & ~position.pieces(Role::king);
    return want_of_force(position, side_) + 2 * open_flights(position, side_) +
           3 * to_scaffold_[king] + 2 * king_steps(king, position.king(side_)) +
           std::max(2, steps_to_nearest(king, officers));
}

} // namespace champion::mating
