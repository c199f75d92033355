// How a player fares in each opening, with each colour.
#pragma once

#include "teaching/insights/comparison.h"
#include "teaching/insights/opening_slips.h"

namespace champion::insights {

struct OpeningResult {
    /// Its family, unless the variation is played often enough to stand by itself. It is empty for
    /// the games whose opening has no name.
    std::string name;
    Color side = Color::white;
    std::vector<std::size_t> games; ///< Their places in the sample, in order.
    std::size_t won = 0;
    std::size_t drawn = 0;
    std::size_t lost = 0;

    Comparison errors; ///< Those of the opening phase.
    std::optional<OpeningSlip> slip;

    /// The number of the move at which the first slip comes, in the middle of the games that have
    /// one.
    std::optional<std::size_t> usual_first_slip;
};

/// The most played first. Each game is in exactly one.
std::vector<OpeningResult> results_by_opening(const Sample& sample, const PeerModel& peers,
                                              int rating);

} // namespace champion::insights
