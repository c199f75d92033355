// Fits an instinct to people's moves, by stochastic gradient descent on their log-likelihood.
#pragma once

#include "engines/human/instinct.h"

namespace champion::imitation {

/// Prints after each epoch how well it predicts the games that are kept aside.
human::Instinct fit(const std::string& games, int epochs);

} // namespace champion::imitation
