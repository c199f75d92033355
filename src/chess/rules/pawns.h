// The strengths and weaknesses of a side's pawns.
#pragma once

#include "chess/rules/position.h"

namespace champion {

Bitboard files_beside(Square square);

/// The ranks that a pawn of `side` on that square has still to cross.
Bitboard ranks_ahead(Square square, Color side);

/// Whether no enemy pawn could stop or take a pawn of `side` that set out from there.
bool is_passed(const Position& position, Square square, Color side);

Bitboard passed_pawns(const Position& position, Color side);
Bitboard isolated_pawns(const Position& position, Color side);
Bitboard doubled_pawns(const Position& position, Color side);

/// On a half-open file, left behind by their neighbours, and kept back by an enemy pawn.
Bitboard backward_pawns(const Position& position, Color side);

} // namespace champion
