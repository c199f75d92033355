// What a review comes to for one side: three sentences, and the figures behind them.
#pragma once

#include "chess/game/game.h"
#include "teaching/coach/review.h"

namespace champion::coach {

enum class Phase : std::uint8_t { opening, middlegame, endgame };

inline constexpr std::array all_phases{Phase::opening, Phase::middlegame, Phase::endgame};
inline constexpr Table<Phase, std::string_view, 3> phase_keys{"opening", "middlegame", "endgame"};

/// The plies at which the three phases begin, and the game's length.
std::array<std::size_t, 4> starts_of_phases(const Line& game);

/// Time is short with less than a tenth of the most that the clock ever showed, or two minutes.
Duration short_time(Duration most_on_the_clock);

struct TimeTrouble {
    Duration threshold; ///< With less than this left, a player is short of time.
    int moves = 0;      ///< Made while short of time.
    int errors = 0;     ///< The mistakes and blunders among them.
};

struct Summary {
    Message opening;
    Message turning_point;
    Message advice;
    std::string lesson; ///< On the thing to work on.

    Table<Phase, std::optional<double>, 3> accuracy{};
    Table<Grade, int, 6> counts{};
    std::optional<TimeTrouble> time_trouble; ///< Empty if the game has no clocks.

    Message text() const { return opening + turning_point + advice; }

    /// "Accuracy: opening 80%, middlegame 51%."
    Message remark_on_phases() const;

    /// How many moves had each grade.
    Message remark_on_counts() const;

    /// Whether errors came when time was short. Empty if there are no clocks or no errors.
    Message remark_on_time() const;
};

/// The review must be finished. `game` has the reviewed moves as its main line.
Summary summarise(const Review& review, const Game& game, Color side);

/// The mean of the ratings in a game's tags.
std::optional<int> rating_in(const Tags& tags);

} // namespace champion::coach
