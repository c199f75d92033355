// The engine plays itself, and keeps the quiet positions with their scores and the result.
#pragma once

#include "engines/engine/search/thread_pool.h"
#include "training/sample.h"

namespace champion::training {

/// One game from a random opening, at about `nodes` a move. Empty if the opening was lopsided.
std::vector<Sample> play_training_game(engine::ThreadPool& team, std::uint64_t nodes,
                                       Random& random);

} // namespace champion::training
