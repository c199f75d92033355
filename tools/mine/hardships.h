// The figures from which a puzzle's difficulty is estimated. Some say how little its moves attract
// people of several ratings, by the model of people's moves.
#pragma once

#include "engines/engine/search/thread_pool.h"
#include "teaching/puzzles/puzzle.h"

namespace champion::mining {

/// There are as many for every puzzle.
std::vector<double> hardships_of(const puzzles::Puzzle& puzzle, engine::ThreadPool& threads);

} // namespace champion::mining
