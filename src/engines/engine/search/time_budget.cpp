#include "engines/engine/search/time_budget.h"

#include "engines/engine/search/parameters.h"

#include <algorithm>

namespace champion::engine {
namespace {

/// What is left after a reserve, but never less than one part in so many.
Duration usable_time(Duration time, Duration reserve, int least_part) {
    return std::max(time - reserve, time / least_part);
}

} // namespace

TimeBudget::TimeBudget(const analysis::Limits& limits, Color turn, Duration overhead) {
    if (limits.infinite) {
        return;
    }
    if (limits.move_time) {
        hard_ = usable_time(*limits.move_time, overhead, Parameters::least_part_of_move_time);
    }
    // A clock for the other side alone is a mistake, but it does show that time is short.
    const auto clock = limits.time[turn] ? limits.time[turn] : limits.time[~turn];
    if (!clock) {
        return;
    }
    const double usable = in_seconds(usable_time(*clock, overhead * Parameters::moves_of_overhead,
                                                 Parameters::least_part_of_clock));
    const double increment = in_seconds(limits.increment[turn]);
    double moves_left = increment > 0 ? Parameters::moves_left_with_increment
                                      : Parameters::moves_left_without_increment;
    if (limits.moves_to_go) {
        moves_left = std::min(moves_left, *limits.moves_to_go + 1.0);
    }
    const double soft = usable / moves_left + increment * Parameters::increment_share;
    const double hard =
        std::min(soft * Parameters::hard_over_soft, usable * Parameters::largest_share_of_clock);
    soft_seconds_ = std::min(soft, hard);
    hard_ = std::min(from_seconds(hard), hard_.value_or(Duration::max()));
}

std::optional<Duration> TimeBudget::soft_limit(const Confidence& confidence) const {
    if (!soft_seconds_) {
        return std::nullopt;
    }
    const double contested =
        (Parameters::node_share_base - confidence.node_share) * Parameters::node_share_scale;
    const double unsettled = Parameters::unsettled_scale -
                             Parameters::settling_per_iteration *
                                 std::min(confidence.stable_iterations, Parameters::settled_after);
    const double worried =
        std::clamp(1 + Parameters::time_per_centipawn_lost * confidence.score_lost,
                   Parameters::least_worry, Parameters::most_worry);
    return from_seconds(*soft_seconds_ * contested * unsettled * worried);
}

} // namespace champion::engine
