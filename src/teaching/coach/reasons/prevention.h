// How the best move would have met what the move allows.
#pragma once

#include "teaching/coach/case.h"

namespace champion::coach {

/// "Better was Nbd7, which guards the pawn on e5." `targets` are the mover's men that come to harm,
/// as they stand after the move. Empty if the best move does nothing about it that is plain to see.
Message prevention_of(const Case& studied, Move reply, Bitboard targets);

} // namespace champion::coach
