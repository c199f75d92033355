// Finding out why a move works, by changing the board and seeing whether it still does.
#pragma once

#include "teaching/coach/sequence.h"

namespace champion::coach {

/// The position with its men placed otherwise and the same side to move, if that can be played.
std::optional<Position> rearranged(const Position& position, const Placement& placement);

/// The position without the man on `square`, if that can be played.
std::optional<Position> without_man(const Position& position, Square square);

/// The men after the move at `ply`, with `square` cleared. A king cannot leave the board, so one
/// that has come there with either of the two moves before goes back to where it came from.
Placement with_square_cleared(const Sequence& line, std::size_t ply, Square square);

/// Whether the move at `ply` works as it was played, but would fail if it left the men as in
/// `changed`. A mate fails if it is no longer mate. Any other move fails if the exchange on its
/// square goes worse, and now wins a pawn at most.
bool fails_if(const Sequence& line, std::size_t ply, const Placement& changed);

} // namespace champion::coach
