// Chooses between the ways in which a game's moves might be spelt, by which of them is legal.
#pragma once

#include "chess/pgn/replay.h"

namespace champion::pgn {

/// The one attempt that is legal throughout. Failing that, the one that gets furthest, or, where
/// two are legal, the game as far as they agree.
ReplayAttempt best_attempt(const RawGame& raw, std::span<const Token> tokens,
                           const Position& start);

} // namespace champion::pgn
