// Which of the things that are wrong with a move is the one that a teacher would name.
#pragma once

#include "teaching/coach/reasons/reasons.h"

namespace champion::coach {

MaybeReason diagnose(const Case& studied);

} // namespace champion::coach
