// Puts what was found into sentences, addressed to the user or about another player.
#pragma once

#include "teaching/insights/advice.h"
#include "teaching/insights/weakness.h"

namespace champion::insights {

Advice advice_on(const Weakness& weakness, const Sample& sample);
Advice advice_on(const OpeningSlip& slip, bool is_marked, const Sample& sample, MoveStyle style);

/// For games in which no kind of error comes back.
Advice advice_on_nothing();

} // namespace champion::insights
