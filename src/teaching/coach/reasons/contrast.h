// How the judge's two lines differ: the one after the move, and the one after the best move.
#pragma once

#include "teaching/coach/case.h"
#include "teaching/coach/steps.h"

namespace champion::coach {

/// What the opponent goes on to do, and would not do after the best move. The first step is always
/// that of the reply itself, even if it only leads to the others.
std::vector<PlanStep> steps_allowed(const Case& studied);

/// Likewise, what the best move goes on to do and this one does not.
std::vector<PlanStep> steps_missed(const Case& studied);

/// A lasting strength or weakness by which the two lines' ends differ, if it is large enough to
/// account for the loss.
struct Outcome {
    Message text;
    Motif motif;
    std::string_view lesson;
    bool follows_the_move; ///< If not, it follows the best move.
};

std::optional<Outcome> difference_in_the_end(const Case& studied);

} // namespace champion::coach
