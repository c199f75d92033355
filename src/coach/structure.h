// Lasting features of a position: its pawns, and the pieces that have yet to come out.
#pragma once

#include "rules/position.h"

namespace champion::coach {

Bitboard passed_pawns(const Position& position, Color side);
Bitboard isolated_pawns(const Position& position, Color side);
Bitboard doubled_pawns(const Position& position, Color side);

/// The knights and bishops that stand on the side's first rank.
Bitboard sleeping_minors(const Position& position, Color side);

/// Neither side has more than a rook and two minor pieces' worth, pawns aside.
bool is_endgame(const Position& position);

} // namespace champion::coach
