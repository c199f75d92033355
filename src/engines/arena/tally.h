// The score of a match, and what can be concluded from it. The two games of an opening are not
// independent, so the statistics are taken over pairs.
#pragma once

#include <array>
#include <optional>

namespace champion::arena {

struct EloEstimate {
    double elo;
    double low; ///< The 95% interval.
    double high;
};

/// The sequential test of "the difference is `elo0`" against "it is `elo1`", each error being 5%.
struct Hypotheses {
    double elo0 = 0;
    double elo1 = 5;
};

/// For the first engine.
class Tally {
public:
    /// Each game's half-points: 0, 1 or 2.
    void add_pair(int first_game, int second_game);

    int wins() const { return games_[2]; }
    int draws() const { return games_[1]; }
    int losses() const { return games_[0]; }
    int games() const { return wins() + draws() + losses(); }

    /// How many pairs gave 0, 1, 2, 3 and 4 half-points.
    const std::array<int, 5>& pairs() const { return pairs_; }

    /// From 0 to 1.
    double score() const;
    EloEstimate elo() const;

    static constexpr double decisive_ratio = 2.944; ///< ln(0.95 / 0.05)
    double log_likelihood_ratio(Hypotheses hypotheses) const;

    /// Whether `elo1` is accepted, once the test has decided.
    std::optional<bool> verdict(Hypotheses hypotheses) const;

private:
    double variance_of_score() const;

    std::array<int, 3> games_{};
    std::array<int, 5> pairs_{};
};

} // namespace champion::arena
