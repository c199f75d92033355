// How a match runs the clocks.

#include "activities/play/discipline.h"
#include "activities/play/match.h"
#include "activities/play/quickplay.h"
#include "activities/play/timekeeping.h"
#include "chess/arbiter/refusal.h"

namespace champion::play {

using event::Clocks;

Clock Match::clock() const {
    Clock clock = clock_of(record_);
    clock.running_since = running_since_;
    return clock;
}

Clock Match::shown_clock() const {
    const bool is_looking_back = viewed_ != live();
    const bool is_looked_at =
        conditions().is_timed() ? is_over() && is_looking_back : is_looking_back || !running_since_;
    return is_looked_at ? recorded_clock(record_, viewed_).value_or(clock()) : clock();
}

std::optional<Instant> Match::next_wake() const {
    std::optional<Instant> first = consultation_.due();
    for (const auto moment : {clock().when_down_to(0ms), low_time_warning(), reminder_,
                              demonstration_ ? demonstration_->next_wake() : std::nullopt}) {
        if (moment > now_ && (!first || moment < first)) {
            first = moment;
        }
    }
    return first;
}

void Match::on(event::Wake /*unused*/) {
    if (demonstration_) {
        demonstration_->wake(now_);
    }
}

bool Match::allows_clocks(Clocks action) const {
    if (paused_ || is_over() || consultation_.purpose() == Consultation::Purpose::adjudication) {
        return false;
    }
    switch (action) {
    case Clocks::stop: return running_since_.has_value();
    case Clocks::start: return clocks_stopped_;
    case Clocks::press: break;
    }
    return conditions().tournament && awaits_user();
}

void Match::on(Clocks action) {
    const bool was_stopped = std::exchange(clocks_stopped_, action == Clocks::stop);
    clear_table();
    bank_time();
    changed_ = true;
    if (action == Clocks::stop) {
        consultation_.cancel(effects_);
    } else if (action == Clocks::press) {
        press_clock(was_stopped);
    }
}

void Match::press_clock(bool was_stopped) {
    constexpr Duration bounce = 1s; // A second press this soon is a slip of the finger.
    const Color side = position().turn();
    if (record_.proceedings.clock_unpressed) {
        complete_move(record_);
        reminder_.reset();
    } else if (const auto attempt = std::exchange(hand_.misplaced, std::nullopt)) {
        apply(penalise_illegal_move(record_, side, why_not(line_, *attempt)->why));
    } else if (!was_stopped && now_ >= clock_started_ + bounce) {
        apply(penalise_illegal_move(
            record_, side, {phrase("Match", "You pressed your clock without making a move.")}));
    }
    clock_started_ = now_;
}

/// A person is warned once, at a tenth of their time, but between ten and thirty seconds.
std::optional<Instant> Match::low_time_warning() const {
    const Clock now = clock();
    if (!now.counts_down || seating().is_computer(now.turn)) {
        return std::nullopt;
    }
    const Duration start = conditions().clocks[now.turn].periods.front().time;
    return now.when_down_to(std::clamp<Duration>(start / 10, 10s, 30s));
}

/// Whatever fell due since the last event comes before the new one.
void Match::pass_time(Instant until) {
    const auto is_due = [&](std::optional<Instant> moment) {
        return moment > now_ && moment <= until;
    };
    const auto flag = clock().when_down_to(0ms);
    if (flag && *flag <= until) {
        now_ = *flag;
        decide(judge_flag_fall(record_, position(), side_on_the_clock(record_)));
    } else if (is_due(low_time_warning())) {
        effects_.emplace_back(sounds::Sound::low_time);
    }
    if (is_due(reminder_) && running_since_ && !notice_) {
        notice_ = press_the_clock_card();
    }
    now_ = until;
}

void Match::bank_time() {
    record_.thinking_time += now_ - std::exchange(running_since_, std::nullopt).value_or(now_);
}

/// A casual game's clocks start with the first move played here, and wait through a "what if".
void Match::run_or_stop_clocks() {
    const bool has_begun =
        conditions().tournament || (live() != NodeId::root && !record_.id.empty());
    if (!is_under_way() || !has_begun || (conditions().is_timed() && record_.computer_waits)) {
        bank_time();
    } else if (!running_since_) {
        running_since_ = clock_started_ = now_;
    }
}

} // namespace champion::play
