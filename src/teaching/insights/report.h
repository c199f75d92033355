// All that a player's games say about them.
//
//     report_on(sample).advice.front().text()
//     // "Allowing forks. You allowed a fork 48 times in 200 games. That decided 11 of the…"
#pragma once

#include "teaching/insights/opening_results.h"
#include "teaching/insights/trends.h"

namespace champion::insights {

struct TacticResult {
    Tactic tactic;
    Comparison allowed;
    Comparison missed;
};

struct Report {
    std::size_t games = 0;
    std::size_t reviewed = 0;
    int rating = 0;          ///< Of the peers.
    bool is_slanted = false; ///< As its sample is. It then has no comparisons.

    std::vector<Advice> advice;
    std::vector<Comparison> skills;
    std::vector<Comparison> clock; ///< Empty if no reviewed game has clocks.
    std::vector<TacticResult> tactics;
    std::vector<OpeningResult> openings;
    std::vector<Trend> trends;

    /// How many more must be reviewed before there is sure to be advice.
    std::size_t games_needed() const {
        return games_for_advice - std::min(reviewed, games_for_advice);
    }

    /// What it rests on, and what more it needs.
    Message basis() const;
};

Report report_on(const Sample& sample, MoveStyle style = {},
                 const PeerModel& peers = fitted_peers());

} // namespace champion::insights
