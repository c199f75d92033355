// Tries every line, shortest first. This decides the positions in which little can move.
#pragma once

#include "chess/arbiter/mating.h"
#include "chess/arbiter/mating/trail.h"

namespace champion::mating {

/// The position must have a legal move.
MatingChance try_every_line(const Position& start, Color side, Budget budget);

} // namespace champion::mating
