// Gives old samples the scores of a newer network or a deeper search.
#pragma once

#include "engines/engine/search/thread_pool.h"
#include "training/sample.h"

namespace champion::training {

/// A sample keeps its score if the new one is a proven result, which a network cannot learn.
void rescore(std::span<Sample> samples, engine::ThreadPool& player, std::uint64_t nodes);

} // namespace champion::training
