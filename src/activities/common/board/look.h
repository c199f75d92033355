// The user's choice of pieces, board and background, by the names under which they are stored.
// A view that does not know a name uses the first of its own.
#pragma once

#include <string>

namespace champion::board {

struct Look {
    std::string set;
    std::string material; ///< What the set is made of. Empty for that set's usual one.
    std::string board;
    std::string background;
    std::string picture; ///< The file that the background "picture" shows.
    std::string flat_set;
    std::string flat_board;
    bool plain = false; ///< At most sixteen flat colours, whatever else is chosen.

    bool operator==(const Look&) const = default;
};

} // namespace champion::board
