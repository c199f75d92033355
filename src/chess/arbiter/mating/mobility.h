// Where each man can ever go, whatever is played. The ranges may be too large, never too small.
// The idea is Miguel Ambrona's, in "A Practical Algorithm for Chess Unwinnability" (2022).
#pragma once

#include "chess/rules/position.h"

namespace champion::mating {

struct Man {
    Piece piece;
    Square home;
    Bitboard range;    ///< Where it may stand as what it is now.
    Bitboard promoted; ///< Where a pawn may stand as a new piece.
    bool may_be_taken = false;

    bool is_fixed() const { return !range.several() && !may_be_taken; }
    bool operator==(const Man&) const = default;
};

struct Mobility {
    ShortList<Man, 64> men;
    Bitboard wall;               ///< The men that can never move or be taken.
    ByColor<Bitboard> guarded{}; ///< What each side's part of the wall attacks for ever.
};

Mobility mobility_of(const Position& position);

} // namespace champion::mating
