// The Termination tag of a game from another program, which says how the game ended.
#pragma once

#include "chess/arbiter/explanation.h"
#include "chess/game/game.h"

namespace champion::play {

inline constexpr std::string_view termination_tag = "Termination";

bool ended_on_time(const Game& game);

/// For a finished game that did not end on the board. It says no more than the tag does.
Explanation explain_termination(const Game& game);

} // namespace champion::play
