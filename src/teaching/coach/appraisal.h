// The coach's verdict on one move, and its reason.
#pragma once

#include "teaching/coach/grading.h"
#include "teaching/coach/praise.h"

namespace champion::coach {

struct Appraisal {
    Move move;
    Move best;
    Grade grade;
    double loss = 0; ///< In points of standing.

    /// For a bad move it has motifs exactly when a reason was found.
    Remark remark;

    /// Of a bad move: what is wrong with it, and not a word of what was better. For a pupil who is
    /// still to find that.
    Remark reproach;

    std::optional<Merit> merit;

    /// Of a bad move: the reason is a harm that it allows, and not a chance that it misses.
    bool does_harm = false;

    /// Of a move that is no error: it is soon mated, as any other would have been.
    bool is_hopeless = false;
};

Appraisal appraise(const Case& studied);

} // namespace champion::coach
