// The board and its moves in words, for someone who cannot see them.
#pragma once

#include "chess/rules/position.h"
#include "core/base/message.h"

namespace champion {

/// "e4, white pawn" or "e5, empty".
Message describe_square(const Placement& placement, Square square);

/// "White: king on g1, rook on a1 and pawns on f2 and g2. Black: king on g8."
Message describe_placement(const Placement& placement);

/// "White: knight from f3 takes pawn on e5. Check."
Message narrate(const Position& before, Move move);

} // namespace champion
