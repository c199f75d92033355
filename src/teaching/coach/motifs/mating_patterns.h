// The named patterns of mate, told apart by which man checks and what takes each flight square.
#pragma once

#include "chess/rules/position.h"
#include "teaching/coach/motif.h"

namespace champion::coach {

/// The pattern of a position that is checkmate, if it has one. A double check has none.
std::optional<Motif> mating_pattern_of(const Position& mate);

} // namespace champion::coach
