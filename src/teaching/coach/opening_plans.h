// What each side is trying to do in the openings that the guide teaches.
#pragma once

#include "chess/openings/openings.h"
#include "core/base/message.h"

namespace champion::coach {

/// One sentence. Empty for an opening that has no lesson.
Message plan_in(const openings::Opening& opening, Color side);

} // namespace champion::coach
