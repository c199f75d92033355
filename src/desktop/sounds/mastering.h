// Makes a raw wave fit to be played beside the others.
#pragma once

#include "desktop/sounds/strike.h"

#include <cstdint>

namespace champion::sounds {

/// Takes out any offset, fades both ends to silence, and brings it to the common loudness.
std::vector<std::int16_t> mastered(Wave wave);

} // namespace champion::sounds
