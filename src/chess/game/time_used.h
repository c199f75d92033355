// How long each move of a game took, as far as its record tells.
#pragma once

#include "chess/game/game.h"

namespace champion {

/// For each move on the way to `last`. It is the move's own time if that is recorded, and otherwise
/// what its player's clock lost.
std::vector<std::optional<Duration>> time_used(const Game& game, NodeId last);

} // namespace champion
