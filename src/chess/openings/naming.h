// Spells out the old abbreviations of eco.pgn, and gives its families their modern names.
#pragma once

#include "chess/openings/openings.h"

namespace champion::openings {

Opening modern_naming(std::string_view eco, std::string_view opening, std::string_view variation);

} // namespace champion::openings
