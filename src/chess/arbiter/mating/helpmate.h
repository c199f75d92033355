// Looks for any mate at all, with both sides helping.
#pragma once

#include "chess/arbiter/mating.h"
#include "chess/arbiter/mating/trail.h"

namespace champion::mating {

/// Seeks a mate by `side` with the other king on or near `scaffolds`. The position must have a
/// legal move.
MatingChance seek_helpmate(const Position& start, Color side, Bitboard scaffolds, Budget budget);

} // namespace champion::mating
