// How hard a puzzle is, from its length and from how little its moves attract a club player.
#pragma once

#include "activities/study/puzzle.h"

namespace champion::mining {

/// What the estimate is a weighted sum of.
using Hardships = std::array<double, 6>;

Hardships hardships_of(const study::Puzzle& puzzle);

/// On the scale of Lichess's puzzle ratings.
int difficulty_of(const study::Puzzle& puzzle);

/// The weights that fit the ratings of these puzzles best, by least squares.
Hardships fitted_weights(std::span<const study::Puzzle> puzzles);

} // namespace champion::mining
