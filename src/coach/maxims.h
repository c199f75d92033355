// Rules of thumb. One is cited only when the move breaks it and the best move does not.
#pragma once

#include "coach/appraisal.h"

namespace champion::coach {

std::optional<Remark> maxim_broken(const Case& studied);

} // namespace champion::coach
