// Where a game that could have ended better is worth playing again.
#pragma once

#include "teaching/insights/sample.h"

namespace champion::insights {

/// The ply before the player let a win slip for good, or before they lost an ending that could be
/// held. It is empty if the game had neither.
std::optional<std::size_t> turning_point_in(const PlayedGame& game);

} // namespace champion::insights
