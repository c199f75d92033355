// One side of a player's game, set beside players of the same rating.
#pragma once

#include "teaching/insights/topic.h"

namespace champion::insights {

struct Comparison {
    enum class Verdict : std::uint8_t { too_few, much_worse, worse, level, better, much_better };

    Message name;
    Message figures; ///< The player's and the peers', as a sentence.
    Verdict verdict = Verdict::too_few;

    /// From -1, for three times as bad or worse, to 1 for three times as good.
    double lead = 0;
};

/// "much worse"
Message name_of(Comparison::Verdict verdict);

Comparison compare(Message name, const Toll& toll);
Comparison compare(Habit habit, Frequency own, double usual);

} // namespace champion::insights
