// How far the game has come: the pieces that have yet to come out, and those that have gone.
#pragma once

#include "chess/rules/position.h"

namespace champion::coach {

/// The knights and bishops that stand on the side's first rank.
Bitboard sleeping_minors(const Position& position, Color side);

/// Neither side has more than a rook and two minor pieces' worth, pawns aside.
bool is_endgame(const Position& position);

/// Both sides' men, other than pawns and kings.
int pieces_on(const Position& position);

} // namespace champion::coach
