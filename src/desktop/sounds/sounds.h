// The program's sounds, which are worked out from a model of wood on wood instead of recorded.
#pragma once

#include "activities/common/sound.h"

#include <cstdint>
#include <vector>

namespace champion::sounds {

inline constexpr int sample_rate = 44'100;

/// One channel, which begins and ends in silence. Every call gives the same samples.
std::vector<std::int16_t> synthesise(Sound sound);

} // namespace champion::sounds
