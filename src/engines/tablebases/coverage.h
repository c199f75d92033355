// Which positions the tables hold.
#pragma once

#include "chess/rules/position.h"
#include "engines/tablebases/material.h"

namespace champion::tablebases {

inline bool is_covered(const Position& position) {
    return position.occupied().count() <= most_men;
}

} // namespace champion::tablebases
