// Several copies of one engine, working through a list of searches together.
#pragma once

#include "engines/arena/engine_player.h"

#include <functional>

namespace champion::arena {

class EnginePool {
public:
    EnginePool(const Entry& entry, std::size_t size);

    /// Until `next` has nothing more and every answer has been heard. Only one of the two is called
    /// at a time.
    Expected<void> work(const std::function<std::optional<uci::Request>()>& next,
                        const std::function<void(const uci::Answer&)>& hear);

private:
    std::vector<EnginePlayer> engines_;
};

} // namespace champion::arena
