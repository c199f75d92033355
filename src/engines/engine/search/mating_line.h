// A search that is cut off may have proved a mate without having followed it to the end. The proof
// is then still in the transposition table.
#pragma once

#include "engines/engine/search/task.h"
#include "engines/engine/search/transposition_table.h"

namespace champion::engine {

/// Lengthens a variation that has a mate score until it ends in that mate. It is left as it is if
/// the table has lost the way.
void complete_mating_line(Variation& variation, const Position& root,
                          const TranspositionTable& table);

} // namespace champion::engine
