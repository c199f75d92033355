// A game that one place hands to another, wherever it came from.
#pragma once

#include "chess/game/game.h"

namespace champion {

struct GameRef {
    Game game;
    NodeId last_played = NodeId::root; ///< Any moves after it on the main line were taken back.
    Color seen_by = Color::white;
    std::string id;        ///< Among the user's past games. Empty if it is not one of them.
    bool is_users = false; ///< The user played `seen_by`.
};

} // namespace champion
