// A guess at how far a position is from a mate that both sides are working towards.
#pragma once

#include "chess/rules/position.h"

namespace champion::mating {

class Remoteness {
public:
    /// `side` is to give mate, with the other king on one of `scaffolds`.
    Remoteness(Color side, Bitboard scaffolds);

    /// Lower is nearer. The unit is roughly a quarter of a move.
    int operator()(const Position& position) const;

private:
    Color side_;
    BySquare<int> to_scaffold_{};
};

} // namespace champion::mating
