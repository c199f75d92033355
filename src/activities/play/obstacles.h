// Why the user cannot do something in a match just now.
#pragma once

#include "activities/play/match.h"

namespace champion::play {

/// Empty if, and only if, the match allows the event.
Message obstacle_to(const Event& event, const Match& match);

} // namespace champion::play
