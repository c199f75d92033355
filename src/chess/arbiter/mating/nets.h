// Whether the men could ever stand in a mating net, judged without playing a move.
#pragma once

#include "chess/arbiter/mating/mobility.h"

namespace champion::mating {

/// True where no arrangement of the men that are left is a mate by `side`.
bool lacks_material(const Placement& placement, Color side);

/// The squares on which the other king might be mated by `side`, with each man inside its range.
/// The search for them ends once there are `enough`.
Bitboard mating_squares(const Mobility& mobility, Color side, int enough = 64);

} // namespace champion::mating
