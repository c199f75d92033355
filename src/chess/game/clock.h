// The two players' timers, worked out from monotonic timestamps and never by counting ticks.
#pragma once

#include "chess/rules/piece.h"
#include "core/base/time.h"

#include <algorithm>
#include <optional>

namespace champion {

struct Clock {
    /// Under this, a clock that counts down shows tenths of a second.
    static constexpr Duration scramble = 10s;

    ByColor<Duration> shown{}; ///< At `running_since`.
    Color turn = Color::white;
    std::optional<Instant> running_since;
    bool counts_down = false;
    Duration delay_left{}; ///< Also at `running_since`.

    bool runs_for(Color side) const { return running_since && side == turn; }

    Duration reading(Color side, Instant now) const {
        const Duration run =
            runs_for(side) ? std::max(now - *running_since - delay_left, 0ms) : 0ms;
        return counts_down ? std::max(shown[side] - run, 0ms) : shown[side] + run;
    }

    /// When the running clock will be down to `left`.
    std::optional<Instant> when_down_to(Duration left) const {
        return counts_down && running_since
                   ? std::optional(*running_since + delay_left + shown[turn] - left)
                   : std::nullopt;
    }

    /// When the running timer next shows other digits.
    std::optional<Instant> next_change(Instant now) const {
        if (!running_since) {
            return std::nullopt;
        }
        const Duration time = reading(turn, now);
        if (!counts_down) {
            return now + 1s - time % 1s;
        }
        const Duration step = time <= scramble ? 100ms : 1s;
        return time > 0ms ? when_down_to(time - time % step - 1ms) : std::nullopt;
    }
};

} // namespace champion
