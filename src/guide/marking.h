// When a move does what an exercise asks. The pupil's answers and the guide's own are held to the
// same standard.
#pragma once

#include "guide/lesson.h"
#include "uci/info.h"

#include <functional>

namespace champion::guide {

/// Both scores are the mover's. `moves_left` is how many a mate may still take, this one included.
bool meets_goal(Exercise::Goal goal, uci::Score move, uci::Score best, std::size_t moves_left);

/// Gives the score and best line of a position that has a legal move.
using Oracle = std::function<uci::Info(const Line& game)>;

/// Every first move that would be accepted.
std::vector<Move> moves_that_solve(const Exercise& exercise, const Oracle& oracle);

/// What is wrong with the exercise's own solution, if anything.
std::optional<Message> fault_in(const Exercise& exercise, const Oracle& oracle);

} // namespace champion::guide
