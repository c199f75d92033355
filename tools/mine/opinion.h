// What our engine thinks of a position.
#pragma once

#include "chess/analysis/info.h"
#include "engines/engine/search/thread_pool.h"

namespace champion::mining {

/// The position must have a legal move besides `without`.
analysis::Info opinion_of(engine::ThreadPool& threads, const Line& game, std::uint64_t nodes,
                          Move without = {});

} // namespace champion::mining
