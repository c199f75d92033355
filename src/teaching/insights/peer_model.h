// What errors cost players of a given rating, and what their habits are. docs/insights.md says how
// the weights are fitted.
#pragma once

#include "teaching/insights/habits.h"

namespace champion::insights {

struct PeerModel {
    /// The logarithm of a cost is the sum of a few weights, each times its factor.
    struct Term {
        std::size_t weight;
        double factor;
    };
    using Terms = std::array<Term, 8>;

    static constexpr std::size_t weight_count =
        Cause::count * (2 + footing_count + coach::all_phases.size()) + footing_count +
        2 * stage_count + 1;

    /// It is straight between these ratings, and level beyond them.
    static constexpr int lowest_rating = 700;
    static constexpr int highest_rating = 2400;

    /// Zero at 1500, and one more for each 500 above that.
    static double strength_at(int rating);
    static Terms terms_of(Situation situation, Cause cause, int rating);

    /// The points that errors of that cause cost in an average move.
    double cost(Situation situation, Cause cause, int rating) const;

    /// From 0 to 1.
    double frequency(Habit habit, int rating) const;

    std::array<double, weight_count> weights{};

    /// At a strength of zero, and what each one more adds.
    Table<Habit, std::array<double, 2>, all_habits.size()> habits{};
};

/// The one that is fitted to real games.
const PeerModel& fitted_peers();

} // namespace champion::insights
