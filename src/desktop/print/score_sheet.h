// A game on paper: who played, the moves in ruled columns, and the position that they led to.
#pragma once

#include "chess/game/game.h"
#include "chess/notation/move_writer.h"
#include "desktop/print/printout.h"

#include <optional>

namespace champion::print {

struct Sheet {
    Game game;
    NodeId last = NodeId::root; ///< The moves are the path to this node.
    MoveStyle style;
    ByColor<std::optional<Duration>> times{}; ///< What each player has used, where it is known.
    Message why_it_ended;                     ///< Where the moves alone do not say.
};

/// It fills as many pages as it needs, of any size.
Printout printout_of(const Sheet& sheet);

} // namespace champion::print
