// Which of the motifs in a line is the reason that it wins.
#pragma once

#include "teaching/coach/finding.h"

namespace champion::coach {

/// A tactic that pays, early in the line, and that takes as much as any.
Found most_telling(const Sequence& line, std::vector<Finding> findings);

} // namespace champion::coach
