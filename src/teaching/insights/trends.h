// How a player's figures have changed over time.
#pragma once

#include "teaching/insights/advice.h"

namespace champion::insights {

struct Trend {
    /// The mean over a run of games. All runs are about as long, so that each point is as sure.
    struct Point {
        catalogue::Date date; ///< Of the middle game.
        double value = 0;
    };

    Message name;
    Message meaning;
    bool is_percentage = false;
    std::vector<Point> points; ///< The oldest first. There are at least two.
};

/// Accuracy, blunders, the rating, and the errors behind each advice, as far as there are enough
/// games.
std::vector<Trend> trends_in(const Sample& sample, std::span<const Advice> advice);

} // namespace champion::insights
