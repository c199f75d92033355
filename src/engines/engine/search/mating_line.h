// A search whose window is too narrow proves a mate without keeping its line. The proof is then
// still in the transposition table.
#pragma once

#include "engines/engine/search/task.h"
#include "engines/engine/search/transposition_table.h"

namespace champion::engine {

/// Lengthens a variation that has a mate score until it ends in that mate. It is left as it is if
/// the table has lost the way.
void complete_mating_line(Variation& variation, const Position& root,
                          const TranspositionTable& table);

} // namespace champion::engine
