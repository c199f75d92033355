// How much time a player is given (Article 6.3).
#pragma once

#include "core/base/message.h"
#include "core/base/time.h"

#include <optional>
#include <string>
#include <vector>

namespace champion {

struct Period {
    int moves = 0; ///< Zero for all the remaining moves.
    Duration time{};
    Duration increment{}; ///< Added after each move.
    Duration delay{};     ///< Passes on each move before the clock starts to run down.

    bool operator==(const Period&) const = default;
};

struct TimeControl {
    static constexpr std::size_t most_periods = 3;
    static constexpr Duration longest_period = 10h;
    static constexpr Duration longest_bonus = 10min;
    static constexpr int most_moves = 200;

    /// None for an untimed game. A last period with a number of moves repeats.
    std::vector<Period> periods;

    bool is_timed() const { return !periods.empty(); }

    /// The period in which a player who has made that many moves makes the next.
    const Period& period_after(int moves_made) const;

    /// Until the next period begins. Empty in one that lasts for the rest of the game.
    std::optional<int> moves_to_go(int moves_made) const;

    /// What a player gains by completing that move, counted from 1.
    Duration gain_by_move(int move) const;

    bool operator==(const TimeControl&) const = default;
};

/// By the time for sixty moves, as in Appendices A.1 and B.1. Bullet is blitz under three minutes.
enum class Speed : std::uint8_t { bullet, blitz, rapid, classical };
Speed speed_of(const TimeControl& control);

/// PGN's form, "40/5400+30:1800+30" or "-", in seconds. A delay is written "300d5".
std::string to_text(const TimeControl& control);

/// Empty if the text has another form, or goes beyond the limits above.
std::optional<TimeControl> parse_time_control(std::string_view text);

/// "3 min + 2 s"
Message describe_periods(const TimeControl& control);

/// "Blitz · 3 min + 2 s"
Message describe(const TimeControl& control);

/// The usual controls, from bullet to classical.
const std::vector<TimeControl>& preset_time_controls();

} // namespace champion
