// How hard a puzzle is, from its length and from how little its moves attract a club player.
#pragma once

#include "teaching/puzzles/puzzle.h"

namespace champion::mining {

/// What the estimate is a weighted sum of.
using Hardships = std::array<double, 6>;

Hardships hardships_of(const puzzles::Puzzle& puzzle);

/// On the scale of Lichess's puzzle ratings.
int difficulty_of(const puzzles::Puzzle& puzzle);

/// The weights that fit the ratings of these puzzles best, by least squares.
Hardships fitted_weights(std::span<const puzzles::Puzzle> puzzles);

} // namespace champion::mining
