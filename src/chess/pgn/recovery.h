// Reads as much of a game's tree as can be read. It is for analysis, where one misprint in a side
// line should not cost all that is written after it.
//
//     1. e4 e5 (1... c5 2. Nf9 d6) 2. Nf3     is read as     1. e4 e5 (1... c5) 2. Nf3
#pragma once

#include "chess/pgn/interpretation.h"

namespace champion::pgn {

/// After so many, the game ends at the next fault.
inline constexpr std::size_t most_cuts = 50;

/// Each fault that was got round is among the reading's `cuts`.
Reading interpret_around_faults(RawGame raw);

} // namespace champion::pgn
