// When a search must end, and which moves it may consider.
#pragma once

#include "chess/rules/move.h"
#include "core/base/time.h"

#include <optional>
#include <vector>

namespace champion::analysis {

struct Limits {
    ByColor<std::optional<Duration>> time{};
    ByColor<Duration> increment{};
    std::optional<int> moves_to_go;
    std::optional<Duration> move_time;
    std::optional<int> depth;
    std::optional<std::uint64_t> nodes;
    std::optional<int> mate;
    std::vector<Move> search_moves;
    bool infinite = false;
    bool ponder = false;

    bool operator==(const Limits&) const = default;
};

} // namespace champion::analysis
