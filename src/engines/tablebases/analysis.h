// What the tables say of a position and of its moves.
#pragma once

#include "chess/rules/position.h"
#include "engines/tablebases/coverage.h"
#include "engines/tablebases/table_store.h"
#include "engines/uci/client.h"
#include "engines/uci/info.h"

namespace champion::tablebases {

/// The position must be covered.
MaterialKey material_in(const Position& position);

// These use only the tables that are there, and are empty if one is missing.

std::optional<Verdict> probe(TableStore& tables, const Position& position);

struct Analysis {
    Verdict verdict;
    std::vector<Move> best; ///< Every move that keeps the verdict.
};

std::optional<Analysis> analyse(TableStore& tables, const Position& position);

/// The verdict as an engine would give it, with perfect play to the mate. In a draw it has only the
/// move that leaves the opponent the greatest share of ways to go wrong.
std::optional<analysis::Info> perfect_line(TableStore& tables, const Position& position);

/// The answer to a search, where the tables have it. Those of three men are made if need be, which
/// takes a moment. Larger ones are used only if they are there.
std::optional<uci::Answer> answer_from(TableStore& tables, const uci::Request& request);

} // namespace champion::tablebases
