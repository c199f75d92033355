// What the player to move has done at the board this turn, short of making a move.
#pragma once

#include "chess/arbiter/attempt.h"
#include "chess/arbiter/touch_move.h"

namespace champion::play {

struct Hand {
    Touches touches;                  ///< Only under touch-move.
    bool is_adjusting = false;        ///< J'adoube has been said, for the next touch.
    bool is_claiming = false;         ///< The next move is written down, not played.
    std::optional<Move> promotion;    ///< To a queen, until the user chooses.
    std::optional<Attempt> misplaced; ///< An illegal move, until the clock is pressed.
};

} // namespace champion::play
