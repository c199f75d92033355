#include "activities/play/conditions.h"

#include "core/base/text.h"

namespace champion::play {

bool Conditions::can_have_quickplay_finish() const {
    return is_timed() && speed() >= Speed::rapid &&
           std::ranges::all_of(clocks, [](const TimeControl& control) {
               const Period& last = control.periods.back();
               return last.moves == 0 && last.increment + last.delay == 0s;
           });
}

std::string to_text(const ByColor<TimeControl>& clocks) {
    const std::string white = to_text(clocks[Color::white]);
    return clocks[Color::white] == clocks[Color::black]
               ? white
               : white + ' ' + to_text(clocks[Color::black]);
}

ByColor<TimeControl> parse_clocks(std::string_view text) {
    const auto words = words_of(text);
    if (words.empty() || words.size() > 2) {
        return {};
    }
    const TimeControl white = parse_time_control(words.front()).value_or(TimeControl());
    const TimeControl black = parse_time_control(words.back()).value_or(TimeControl());
    return white.is_timed() && black.is_timed() ? ByColor<TimeControl>{white, black}
                                                : ByColor<TimeControl>{};
}

} // namespace champion::play
