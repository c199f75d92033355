// An estimate of the user's strength, on the scale of the computer's levels.
#pragma once

#include "activities/play/record.h"

namespace champion::play {

struct RatedGame {
    int opponent; ///< Its rating.
    double score; ///< The user's: 1, a half or 0.
};

/// Empty unless the game is over, was played from a usual start against our engine, and had no
/// help.
std::optional<RatedGame> as_rated(const Record& record);

struct Rating {
    static constexpr int lowest = 100;
    static constexpr int highest = 3500;

    int value = 800;
    int games = 0;

    /// By Elo's formula, in steps that shrink as the games add up.
    Rating after(RatedGame game) const;

    /// The nearest round rating that the engine can play at.
    int fair_opponent() const;

    bool operator==(const Rating&) const = default;
};

} // namespace champion::play
