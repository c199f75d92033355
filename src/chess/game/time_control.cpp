#include "chess/game/time_control.h"

#include "core/base/table.h"
#include "core/base/text.h"

namespace champion {
namespace {

struct PlaceInControl {
    const Period& period;
    int moves_into_it;
};

PlaceInControl place_after(const std::vector<Period>& periods, int moves_made) {
    for (const Period& period : periods) {
        if (period.moves == 0 || moves_made < period.moves) {
            return {period, moves_made};
        }
        moves_made -= period.moves;
    }
    return {periods.back(), moves_made % periods.back().moves};
}

/// Takes `mark` and the number after it from the end of `text`. With no mark the number is zero.
std::optional<Duration> take_bonus(std::string_view& text, char mark) {
    const std::size_t at = text.find(mark);
    if (at == std::string_view::npos) {
        return 0s;
    }
    const auto seconds = parse_number<std::uint16_t>(text.substr(at + 1));
    text = text.substr(0, at);
    return seconds && *seconds * 1s <= TimeControl::longest_bonus ? std::optional(*seconds * 1s)
                                                                  : std::nullopt;
}

std::optional<Period> parse_period(std::string_view text) {
    std::optional<int> moves = 0;
    if (const std::size_t slash = text.find('/'); slash != std::string_view::npos) {
        moves = parse_number<int>(text.substr(0, slash));
        moves = moves >= 1 && moves <= TimeControl::most_moves ? moves : std::nullopt;
        text.remove_prefix(slash + 1);
    }
    const auto delay = take_bonus(text, 'd');
    const auto increment = take_bonus(text, '+');
    const Duration time = parse_number<int>(text).value_or(0) * 1s;
    if (!moves || !delay || !increment || time < 1s || time > TimeControl::longest_period) {
        return std::nullopt;
    }
    return Period{*moves, time, *increment, *delay};
}

Message length_of(Duration time) {
    if (time % 1min == 0s) {
        return phrase("Clock", "%1 min").with(time / 1min);
    }
    return time < 1min ? phrase("Clock", "%1 s").with(time / 1s)
                       : phrase("Clock", "%1 min %2 s").with(time / 1min, time % 1min / 1s);
}

Message describe_period(const Period& period, bool with_bonus) {
    Message text = length_of(period.time);
    if (period.moves > 0) {
        text = (period.moves == 1 ? phrase("Clock", "%1 for one move")
                                  : plural_phrase("Clock", "%1 for %n moves").of(period.moves))
                   .with(text);
    }
    if (with_bonus && period.increment > 0s) {
        text = phrase("Clock", "%1 + %2 s").with(text, period.increment / 1s);
    }
    if (with_bonus && period.delay > 0s) {
        text = phrase("Clock", "%1, %2 s delay").with(text, period.delay / 1s);
    }
    return text;
}

} // namespace

const Period& TimeControl::period_after(int moves_made) const {
    return place_after(periods, moves_made).period;
}

std::optional<int> TimeControl::moves_to_go(int moves_made) const {
    const auto [period, moves_into_it] = place_after(periods, moves_made);
    return period.moves > 0 ? std::optional(period.moves - moves_into_it) : std::nullopt;
}

Duration TimeControl::gain_by_move(int move) const {
    const bool ends_period = moves_to_go(move - 1) == 1;
    return period_after(move - 1).increment + (ends_period ? period_after(move).time : 0ms);
}

Speed speed_of(const TimeControl& control) {
    if (!control.is_timed()) {
        return Speed::classical;
    }
    Duration total = control.periods.front().time;
    for (int move = 1; move <= 60; ++move) {
        total += control.gain_by_move(move) + control.period_after(move - 1).delay;
    }
    if (total <= 10min) {
        return total < 3min ? Speed::bullet : Speed::blitz;
    }
    return total < 60min ? Speed::rapid : Speed::classical;
}

std::string to_text(const TimeControl& control) {
    std::string text;
    for (const Period& period : control.periods) {
        text += text.empty() ? "" : ":";
        text += period.moves > 0 ? std::to_string(period.moves) + '/' : "";
        text += std::to_string(period.time / 1s);
        text += period.increment > 0s ? '+' + std::to_string(period.increment / 1s) : "";
        text += period.delay > 0s ? 'd' + std::to_string(period.delay / 1s) : "";
    }
    return text.empty() ? "-" : text;
}

std::optional<TimeControl> parse_time_control(std::string_view text) {
    TimeControl control;
    if (trimmed(text) == "-") {
        return control;
    }
    for (const std::string_view part : split(text, ':')) {
        const auto period = parse_period(trimmed(part));
        const bool follows_the_last = control.is_timed() && control.periods.back().moves == 0;
        if (!period || follows_the_last || control.periods.size() == TimeControl::most_periods) {
            return std::nullopt;
        }
        control.periods.push_back(*period);
    }
    return control;
}

Message describe_periods(const TimeControl& control) {
    Message periods;
    for (std::size_t index = 0; index < control.periods.size(); ++index) {
        // A bonus that goes on into the next period is named once, at the end.
        const Period& period = control.periods[index];
        const Period& next = control.periods[std::min(index + 1, control.periods.size() - 1)];
        const Message text =
            describe_period(period, &period == &next || period.increment != next.increment ||
                                        period.delay != next.delay);
        periods = periods.empty() ? text : phrase("Clock", "%1, then %2").with(periods, text);
    }
    return periods;
}

Message describe(const TimeControl& control) {
    if (!control.is_timed()) {
        return phrase("Clock", "Untimed");
    }
    const Table<Speed, Message, 4> headings{
        phrase("Clock", "Bullet · %1"), phrase("Clock", "Blitz · %1"),
        phrase("Clock", "Rapid · %1"), phrase("Clock", "Classical · %1")};
    return Message(headings[speed_of(control)]).with(describe_periods(control));
}

const std::vector<TimeControl>& preset_time_controls() {
    static const std::vector<TimeControl> presets{
        {{{0, 1min}}},          {{{0, 1min, 1s}}},
        {{{0, 3min}}},          {{{0, 3min, 2s}}},
        {{{0, 5min}}},          {{{0, 5min, 3s}}},
        {{{0, 10min}}},         {{{0, 10min, 5s}}},
        {{{0, 15min}}},         {{{0, 15min, 10s}}},
        {{{0, 25min, 0s, 5s}}}, {{{0, 60min}}},
        {{{0, 90min, 30s}}},    {{{40, 90min, 30s}, {0, 30min, 30s}}}};
    return presets;
}

} // namespace champion
