// How long the computer seems to think. The engine never waits for show, so the match holds its
// answer back.
#pragma once

#include "chess/rules/line.h"
#include "engines/uci/limits.h"

namespace champion::play {

/// Short for a forced move, a recapture or the first moves. Otherwise it varies, and grows with the
/// level. It is never more than the clock can afford.
Duration seeming_thought(const Line& game, int level, const analysis::Limits& limits);

} // namespace champion::play
