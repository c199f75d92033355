// The grade of a move. Points of standing go flat once a game is decided, but giving material away,
// allowing a short mate and missing one are errors whatever the score.
#pragma once

#include "teaching/coach/case.h"
#include "teaching/coach/grading.h"

namespace champion::coach {

/// In moves.
inline constexpr int short_mate = 3;

Grade grade_move(const Case& studied);

/// The pawns' worth that the move leaves to be taken for nothing, though the best move does not.
int gift_in(const Case& studied);

/// In a lost game a judge may give a piece for a pawn, though it could have moved away. That is no
/// excuse for giving it for nothing.
bool judge_sells_what_could_be_saved(const Case& studied);

/// The pawns' worth that the move leaves to be taken, and that need not have been left.
int avoidable_loss(const Case& studied);

/// The move is mated within a few, and the best one is mated too.
bool is_hopeless(const Case& studied);

} // namespace champion::coach
