// Distances on the board.
#pragma once

#include "chess/rules/square.h"

#include <algorithm>
#include <cstdlib>

namespace champion {

inline int king_steps(Square a, Square b) {
    return std::max(std::abs(a.column() - b.column()), std::abs(a.row() - b.row()));
}

/// Along ranks and files.
inline int straight_steps(Square a, Square b) {
    return std::abs(a.column() - b.column()) + std::abs(a.row() - b.row());
}

/// From 0 on the four middle squares to 6 in the corners.
inline int steps_from_centre(Square square) {
    return std::max(3 - square.column(), square.column() - 4) +
           std::max(3 - square.row(), square.row() - 4);
}

} // namespace champion
