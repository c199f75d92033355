#include "activities/play/timekeeper.h"

namespace champion::play {

Clock Timekeeper::clock(const Record& record) const {
    Clock clock = clock_of(record);
    clock.running_since = running_since_;
    return clock;
}

void Timekeeper::run() {
    if (!running_since_) {
        running_since_ = pressed_ = now_;
    }
}

void Timekeeper::bank(Record& record) {
    record.thinking_time += unbanked(now_);
    running_since_.reset();
}

std::optional<Instant> Timekeeper::low_time_warning(const Record& record) const {
    const Clock now = clock(record);
    if (!now.counts_down || record.seating.is_computer(now.turn)) {
        return std::nullopt;
    }
    const Duration start = record.in_force().clocks[now.turn].periods.front().time;
    return now.when_down_to(std::clamp<Duration>(start / 10, 10s, 30s));
}

} // namespace champion::play
