// The point of a line that is given whole, such as a puzzle's solution, for the side that moves
// first.
#pragma once

#include "teaching/coach/remark.h"
#include "teaching/coach/sequence.h"

namespace champion::coach {

/// It spells the moves out, and needs no search.
Remark explain_line(const Sequence& line, const Pupil& pupil = {});

/// The same, but its text is empty if the line has no idea that the coach can see.
Remark idea_of(const Sequence& line, const Pupil& pupil);

} // namespace champion::coach
