// The arbiter's full ruling on a game as it stands. It can take a second, so the window never asks.
#pragma once

#include "chess/arbiter/claims.h"
#include "chess/arbiter/ending.h"
#include "chess/arbiter/mating.h"

namespace champion {

struct GameStatus {
    std::optional<Ending> ending;
    std::vector<Claim> claims; ///< None once the game is over.
    ByColor<MatingChance> chances;
};

GameStatus status_of(const Line& game);

} // namespace champion
