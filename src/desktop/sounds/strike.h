// Modal synthesis: a brief contact sets a body ringing at each of its natural frequencies.
#pragma once

#include <vector>

namespace champion::sounds {

/// Samples at `sample_rate`, on no particular scale.
using Wave = std::vector<double>;

/// One of the ways in which a body vibrates.
struct Mode {
    double hertz;
    double decay; ///< The seconds in which it falls to 1/e.
    double gain;
};

using Body = std::vector<Mode>;

struct Strike {
    Body body;
    double at = 0; ///< Seconds from the start of the sound.
    double force = 1;
    double contact = 0;   ///< Seconds. A softer blow lasts longer, and wakes fewer high modes.
    double roughness = 0; ///< How much the surfaces scrape as they meet.
};

/// All the strikes together, until the last mode has died away.
Wave ring(const std::vector<Strike>& strikes);

} // namespace champion::sounds
