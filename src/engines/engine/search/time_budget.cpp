#include "engines/engine/search/time_budget.h"

#include "engines/engine/search/parameters.h"

#include <algorithm>

namespace champion::engine {

TimeBudget::TimeBudget(const analysis::Limits& limits, Color turn, Duration overhead) {
    using namespace parameters;
    if (limits.infinite) {
        return;
    }
    hard_ = limits.move_time;
    // A clock for the other side alone is a mistake, but it does show that time is short.
    const auto clock = limits.time[turn] ? limits.time[turn] : limits.time[~turn];
    if (!clock) {
        return;
    }
    const double usable = in_seconds(std::max(*clock - overhead * moves_of_overhead, *clock / 10));
    const double increment = in_seconds(limits.increment[turn]);
    double moves_left = increment > 0 ? moves_left_with_increment : moves_left_without_increment;
    if (limits.moves_to_go) {
        moves_left = std::min(moves_left, *limits.moves_to_go + 1.0);
    }
    const double soft = usable / moves_left + increment * increment_share;
    const double hard = std::min(soft * hard_over_soft, usable * largest_share_of_clock);
    soft_seconds_ = std::min(soft, hard);
    hard_ = std::min(from_seconds(hard), hard_.value_or(Duration::max()));
}

std::optional<Duration> TimeBudget::soft_limit(const Confidence& confidence) const {
    using namespace parameters;
    if (!soft_seconds_) {
        return std::nullopt;
    }
    const double contested = (node_share_base - confidence.node_share) * node_share_scale;
    const double unsettled =
        unsettled_scale -
        settling_per_iteration * std::min(confidence.stable_iterations, settled_after);
    const double worried =
        std::clamp(1 + time_per_centipawn_lost * confidence.score_lost, 0.9, 1.5);
    return from_seconds(*soft_seconds_ * contested * unsettled * worried);
}

} // namespace champion::engine
