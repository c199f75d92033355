// What a person notices about a move before calculating anything: whether it captures, takes back,
// escapes, threatens, develops, or answers the move just played.
#pragma once

#include "chess/rules/line.h"

#include <vector>

namespace champion::human {

inline constexpr std::size_t traits_of_a_move = 24;
inline constexpr std::size_t trait_count = 1'293;

/// Each is a number below `trait_count`, and the same for both colours.
using Traits = std::array<std::uint16_t, traits_of_a_move>;

struct SeenMove {
    Move move;
    Traits traits;
};

/// Every legal move.
std::vector<SeenMove> look_over(const Line& game);

/// The square on which the last move took something, if it did.
std::optional<Square> last_capture(const Line& game);

} // namespace champion::human
