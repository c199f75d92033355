// What stands in the way of castling (Article 3.8.2).
#pragma once

#include "chess/arbiter/refusal.h"

namespace champion {

/// Whether the attempt is one to castle, and if so whether on the kingside. The king goes two
/// squares from its home, or onto a rook that it still has the right to castle with.
std::optional<bool> castling_side_of(const Position& position, Attempt attempt);

/// Empty if `side` may castle that way, or could if it were its turn.
std::optional<Refusal> why_not_castle(const Line& game, Color side, bool kingside);

} // namespace champion
