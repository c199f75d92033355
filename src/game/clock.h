// The two players' timers, worked out from monotonic timestamps and never by counting ticks.
#pragma once

#include "base/time.h"
#include "rules/piece.h"

#include <optional>

namespace champion {

struct Clock {
    ByColor<Duration> spent{}; ///< Up to `running_since`.
    Color turn = Color::white;
    std::optional<Instant> running_since;

    bool runs_for(Color side) const { return running_since && side == turn; }

    Duration reading(Color side, Instant now) const {
        return spent[side] + (runs_for(side) ? now - *running_since : 0ms);
    }

    /// When the running timer next shows another second.
    std::optional<Instant> next_second(Instant now) const {
        return running_since ? std::optional(now + 1s - reading(turn, now) % 1s) : std::nullopt;
    }
};

} // namespace champion
