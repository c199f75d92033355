// Static exchange evaluation: what a move wins if both sides go on capturing on its square, each
// with its cheapest piece and each free to stop.
#pragma once

#include "chess/rules/position.h"

namespace champion {

/// In hundredths of a pawn.
inline constexpr ByRole<int> exchange_worth{100, 320, 330, 500, 950, 0};

/// Whether a legal move wins at least `threshold`, in hundredths of a pawn.
bool exchange_wins(const Position& position, Move move, int threshold);

} // namespace champion
