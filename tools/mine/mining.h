// Finding puzzles in games between our levels.
#pragma once

#include "engines/engine/search/thread_pool.h"
#include "mix.h"

namespace champion::mining {

/// Plays one game, and returns the puzzles in and around it that the mix wants.
std::vector<puzzles::Puzzle> mine_a_game(engine::ThreadPool& threads, Random& random,
                                         const Mix& mix);

} // namespace champion::mining
