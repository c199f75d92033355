// A player's moves and errors, sorted by the situations in which they were made. A player who is
// often in sharp endings errs there often, so errors mean something only beside those moves.
#pragma once

#include "teaching/insights/sample.h"

namespace champion::insights {

/// How the mover stands. There is little to lose in a lost position, and much in a won one.
enum class Footing : std::uint8_t { lost, worse, level, better, won, crushing };
inline constexpr std::size_t footing_count = 6;

struct Situation {
    static constexpr std::size_t count = stage_count * footing_count * 2;

    Stage stage = Stage::opening;
    Footing footing = Footing::level;
    bool is_short_of_time = false;

    static Situation numbered(std::size_t index);
    std::size_t index() const;
};

struct Error {
    /// A move that loses fewer points may be the judge's own doubt.
    static constexpr int least_cost = 10;

    Moment moment;
    Situation situation;
    Cause cause;
    int cost = 0; ///< In points of standing.
    Pace pace = Pace::unknown;
    bool is_decisive = false; ///< The game was lost, and was never open again after this.
};

struct Ledger {
    std::size_t games = 0;
    std::array<int, Situation::count> moves{};
    std::vector<Error> errors; ///< In the order of the games.

    /// `place` is that of the game in its sample. One with no review adds nothing.
    void add(const PlayedGame& game, std::size_t place);
};

Ledger ledger_of(const Sample& sample);

} // namespace champion::insights
