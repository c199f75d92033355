// A short search misses what the next moves of its game then bring to light. Mixing their scores
// into its own, as TD(λ) does (Sutton, 1988), looks further at no cost.
#pragma once

#include "training/sample.h"

#include <span>

namespace champion::training {

/// `samples` are in the order in which they were played. The mixed score of one that comes n plies
/// later has the share `foresight` to the power of n.
void mix_in_later_scores(std::span<Sample> samples, float foresight);

} // namespace champion::training
