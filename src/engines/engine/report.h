// Turns what the search found into what UCI says.
#pragma once

#include "engines/engine/search/task.h"
#include "engines/uci/info.h"

namespace champion::engine {

/// One for each variation. With no legal move, one that says mate or stalemate.
std::vector<analysis::Info> report_on(const SearchResult& progress, const Position& root,
                                      Duration elapsed, bool with_chances);

} // namespace champion::engine
