// When a move does what an exercise asks. The pupil's answers and the guide's own are held to the
// same standard.
#pragma once

#include "engines/uci/info.h"
#include "teaching/lessons/lesson.h"

namespace champion::lessons {

/// Both scores are the mover's. `moves_left` is how many a mate may still take, this one included.
bool meets_goal(Exercise::Goal goal, analysis::Score move, analysis::Score best,
                std::size_t moves_left);

} // namespace champion::lessons
