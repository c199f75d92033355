// Finding puzzles in games between our levels.
#pragma once

#include "engines/engine/search/thread_pool.h"
#include "teaching/puzzles/puzzle.h"

namespace champion::mining {

/// Plays one game, and returns the puzzles that its mistakes give with one of those motifs.
std::vector<puzzles::Puzzle> mine_a_game(engine::ThreadPool& team, Random& random,
                                         const coach::Motifs& wanted);

} // namespace champion::mining
