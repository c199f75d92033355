// The effects that more than one activity has.
#pragma once

#include "activities/common/sound.h"
#include "chess/game/game.h"
#include "engines/uci/client.h"

#include <variant>

namespace champion::output {

/// Replaces any search that is running.
struct Search {
    std::string engine; ///< Empty for ours.
    uci::Request request;
    bool from_tables = false; ///< The endgame tables answer in its place, once they have been made.
};
struct CancelSearch {};

/// Keeps a game among the user's past games.
struct Archive {
    Game game;
    std::string id;
};

/// The typed move was played, so its text can go.
struct ClearTyping {};

/// Those that anything on the board can have.
using Effect = std::variant<Search, CancelSearch, ClearTyping, Sound>;
using Effects = std::vector<Effect>;

} // namespace champion::output
