// What one search is asked to do, how it is steered from outside, and what it gives back.
#pragma once

#include "chess/rules/line.h"
#include "engines/engine/search/time_budget.h"

#include <atomic>
#include <functional>
#include <limits>
#include <vector>

namespace champion::engine {

struct Variation {
    std::vector<Move> moves; ///< Never empty.
    Score score = -infinite;
    Depth depth = 0;
    Ply selective_depth = 0;
};

struct SearchResult {
    std::vector<Variation> variations; ///< The best first. Empty if there is no legal move.
    std::uint64_t nodes = 0;
    std::uint64_t table_hits = 0;
    int hash_full = 0;
};

struct SearchTask {
    static constexpr std::uint64_t any_nodes = std::numeric_limits<std::uint64_t>::max();

    Line game;
    std::vector<Move> candidates; ///< Empty for all legal moves.
    std::size_t variations = 1;
    Depth depth = deepest_ply - 1;
    std::uint64_t nodes = any_nodes;      ///< The search is cut off here.
    std::uint64_t soft_nodes = any_nodes; ///< No new iteration starts after this.
    std::optional<int> mate_in;           ///< In moves. Finding such a mate ends the search.
    bool use_tablebases = true;
    TimeBudget time;
    std::function<void(const SearchResult&)> on_progress;
};

/// May be set from any thread while the search runs.
struct Signals {
    std::atomic<bool> stop = false;
    std::atomic<bool> pondering = false; ///< While set, the time limits are not in force.
    std::atomic<Instant> clock_started = current_instant();

    bool has_used(std::optional<Duration> limit) const {
        return limit && !pondering && current_instant() - clock_started.load() >= *limit;
    }
};

} // namespace champion::engine
