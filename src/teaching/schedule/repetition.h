// Spaced practice. Whatever is got right stays away for longer each time, and whatever is got wrong
// comes back the next day. Mistakes, opening moves, missed puzzles and games all go by this.
#pragma once

#include <array>
#include <chrono>
#include <optional>

namespace champion::schedule {

using Day = std::chrono::sys_days;

struct Repetition {
    static constexpr std::array intervals{std::chrono::days(1),  std::chrono::days(3),
                                          std::chrono::days(7),  std::chrono::days(21),
                                          std::chrono::days(60), std::chrono::days(150)};

    Day due;
    std::size_t times_solved = 0; ///< In a row. It is also the place of the next interval.
    std::optional<Day> last_tried;

    bool is_new() const { return !last_tried && times_solved == 0; }

    /// A date further off than any interval came from a wrong clock.
    bool is_due(Day today) const { return due <= today || due - today > 2 * intervals.back(); }

    /// To be right before it is due changes nothing. To be right after a long time away counts for
    /// all the intervals that have passed.
    Repetition after(bool is_right, Day today) const;

    bool operator==(const Repetition&) const = default;
};

} // namespace champion::schedule
