// What a move does that anyone can see on the board.
#pragma once

#include "teaching/coach/remark.h"
#include "teaching/coach/sequence.h"

namespace champion::coach {

/// Of the line's first move. Where it does nothing that has a name, the text is empty.
Remark purpose_of(const Sequence& line, const Pupil& pupil);

} // namespace champion::coach
