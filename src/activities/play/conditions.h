// The clocks and the rules of conduct that a game is played under.
#pragma once

#include "chess/game/time_control.h"
#include "chess/rules/piece.h"

#include <algorithm>

namespace champion::play {

struct Conditions {
    ByColor<TimeControl> clocks{}; ///< Both are timed, or neither. They differ at time odds.
    bool tournament = false;

    // Only in a tournament rehearsal.
    bool own_score_sheet = false;
    bool quickplay_finish = false;

    bool is_timed() const { return clocks[Color::white].is_timed(); }
    Speed speed() const {
        return std::max(speed_of(clocks[Color::white]), speed_of(clocks[Color::black]));
    }

    /// What the opponent gets for an illegal move or a wrong claim (7.5.5, 9.5.3, A.3 and B.3).
    Duration penalty_time() const { return speed() == Speed::classical ? 2min : 1min; }

    /// Guidelines III.2: never in blitz, and not where the last period has an increment or a delay.
    bool can_have_quickplay_finish() const;

    bool operator==(const Conditions&) const = default;
};

/// "300+2", or at time odds White's and Black's with a space between.
std::string to_text(const ByColor<TimeControl>& clocks);

/// Untimed if the text makes no sense.
ByColor<TimeControl> parse_clocks(std::string_view text);

} // namespace champion::play
