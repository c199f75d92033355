// Simultaneous perturbation stochastic approximation (Spall, 1992). All parameters are moved at
// once, each up or down by lot. The two opposite sets play, and the values drift towards the
// winner.
#pragma once

#include "core/base/random.h"
#include "training/tunables.h"

namespace champion::training {

struct Trial {
    engine::Parameters first;
    engine::Parameters second;
};

/// Two sets on either side of the present values.
Trial perturb(const Tuning& tuning, Random& random);

/// `lead` is the first set's wins less its losses, in one pair of games. The more pairs are
/// planned, the smaller each step is.
void learn(Tuning& tuning, const Trial& trial, int lead, std::uint64_t pairs_planned);

} // namespace champion::training
