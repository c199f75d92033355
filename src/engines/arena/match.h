// A match between two engines: each opening is played twice, with the colours changed.
#pragma once

#include "engines/arena/engine_game.h"
#include "engines/arena/tally.h"

#include <functional>

namespace champion::arena {

struct MatchPlan {
    std::array<Entry, 2> entries;
    MatchTerms conditions;
    std::vector<StartingLine> openings; ///< Shuffled by `seed`. With none, random ones are made.
    int pairs = 50;
    int concurrency = 1;
    std::optional<Hypotheses> sequential_test; ///< Ends the match as soon as it decides.
    std::uint64_t seed = 1;
};

struct Forfeits {
    int crashes = 0;
    int illegal_moves = 0;
    int losses_on_time = 0;
};

struct Standing {
    std::array<std::string, 2> names;
    Tally tally;
    std::array<Forfeits, 2> forfeits;
};

/// Called after each pair, by one thread at a time. Returns whether to go on.
using PairListener = std::function<bool(const std::array<EngineGame, 2>&, const Standing&)>;

Expected<Standing> play_match(MatchPlan plan, const PairListener& on_pair);

} // namespace champion::arena
