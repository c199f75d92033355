// How often a player does a thing when there is the occasion, such as winning a won game.
#pragma once

#include "teaching/insights/ledger.h"

namespace champion::insights {

enum class Habit : std::uint8_t {
    winning_won_games,
    saving_lost_games,
    running_short, ///< Of time, in the games that have clocks.
    hasty_errors,  ///< Among the errors that were made with time in hand.
};
inline constexpr std::array all_habits{Habit::winning_won_games, Habit::saving_lost_games,
                                       Habit::running_short, Habit::hasty_errors};

struct Frequency {
    int times = 0;
    int occasions = 0;

    void count(bool has_happened) {
        times += has_happened ? 1 : 0;
        ++occasions;
    }
};

using Habits = Table<Habit, Frequency, all_habits.size()>;

void count_habits(const PlayedGame& game, Habits& habits);

/// Whether the player stood to win for two moves running, which one missed tactic does not give.
/// With `stage`, only that part of the game counts.
bool stood_to_win(const PlayedGame& game, std::optional<Stage> stage = std::nullopt);

} // namespace champion::insights
