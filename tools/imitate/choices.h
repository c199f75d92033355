// The moves that rated people chose, read from their games.
#pragma once

#include "chess/rules/line.h"

#include <functional>
#include <string>

namespace champion::imitation {

struct Choice {
    const Line& game; ///< Up to the move.
    Move move;
    int rating;
    bool is_bullet;
    bool is_kept_aside; ///< Every fifth game is, to test on.
};

/// Games with no ratings, or with a fault, are passed over. Throws if the file cannot be read.
void for_each_choice(const std::string& file, const std::function<void(const Choice&)>& use);

} // namespace champion::imitation
