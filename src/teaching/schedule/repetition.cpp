#include "teaching/schedule/repetition.h"

#include <algorithm>

namespace champion::schedule {

Repetition Repetition::after(bool is_right, Day today) const {
    if (!is_right) {
        return {today + intervals.front(), 0, today};
    }
    if (!is_due(today) && !is_new()) {
        return {due, times_solved, today};
    }
    const auto away = times_solved > 0 ? today - last_tried.value_or(today) : std::chrono::days(0);
    const auto outlasted =
        static_cast<std::size_t>(std::ranges::upper_bound(intervals, away) - intervals.begin());
    const std::size_t step = std::min(std::max(times_solved, outlasted), intervals.size() - 1);
    return {today + intervals[step], step + 1, today};
}

} // namespace champion::schedule
