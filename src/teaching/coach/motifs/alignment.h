// Two enemy men that stand one behind the other on the line of a bishop, rook or queen.
#pragma once

#include "chess/rules/position.h"

#include <vector>

namespace champion::coach {

struct Alignment {
    Square attacker;
    Square front;
    Square back;

    /// The man at the back is worth more than the one in front. Otherwise this may be a skewer.
    bool is_pin = false;
};

/// All those in which the two men belong to the side to move.
std::vector<Alignment> alignments_in(const Position& position);

} // namespace champion::coach
