// The arbiter's full ruling on a game as it stands. It can take a second, so the window never asks.
#pragma once

#include "arbiter/claims.h"
#include "arbiter/ending.h"
#include "arbiter/mating.h"

namespace champion {

struct GameStatus {
    std::optional<Ending> ending;
    std::vector<Claim> claims; ///< None once the game is over.
    ByColor<MatingChance> chances;
};

GameStatus status_of(const Line& game);

} // namespace champion
