// Several copies of one engine, working through a list of searches together.
#pragma once

#include "engines/arena/contestant.h"

#include <functional>

namespace champion::arena {

class Crew {
public:
    Crew(const Entry& entry, std::size_t size);

    /// Until `next` has nothing more and every answer has been heard. Only one of the two is called
    /// at a time.
    Expected<void> work(const std::function<std::optional<uci::Request>()>& next,
                        const std::function<void(const uci::Answer&)>& hear);

private:
    std::vector<Contestant> engines_;
};

} // namespace champion::arena
