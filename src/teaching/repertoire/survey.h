// How likely each part of a repertoire is to come up, against people of some rating.
#pragma once

#include "teaching/repertoire/repertoire.h"

namespace champion::repertoire {

struct Branch {
    Line line;
    Move move;

    /// Of a game with this colour getting that far, the move included. It is zero where the
    /// player's own first choices do not lead.
    double probability = 0;
};

struct Survey {
    /// The player's move in each position that has one, the likeliest first.
    std::vector<Branch> own_moves;

    /// The likeliest of the opponent's moves that the repertoire has no answer to.
    std::vector<Branch> gaps;

    std::size_t positions = 0;
};

/// It asks the model of people's moves a few hundred times, which takes a fraction of a second.
Survey survey_of(const Repertoire& repertoire, int rating);

} // namespace champion::repertoire
