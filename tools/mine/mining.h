// Finding puzzles in games between our levels.
#pragma once

#include "activities/study/puzzle.h"
#include "engines/engine/search/thread_pool.h"

namespace champion::mining {

/// Plays one game, and returns the puzzles that its mistakes give with one of those motifs.
std::vector<study::Puzzle> mine_a_game(engine::ThreadPool& team, Random& random,
                                       const coach::Motifs& wanted);

} // namespace champion::mining
