// An estimate of a player's strength.
#pragma once

namespace champion {

struct RatedGame {
    int opponent; ///< Its rating.
    double score; ///< The user's: 1, a half or 0.
};

struct Rating {
    static constexpr int lowest = 100;
    static constexpr int highest = 3500;

    int value = 800;
    int games = 0;

    /// By Elo's formula, in steps that shrink as the games add up.
    Rating after(RatedGame game) const;

    bool operator==(const Rating&) const = default;
};

} // namespace champion
