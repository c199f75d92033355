// The arrows and rings that a comment draws with [%cal Ge2e4,Rd1h5] and [%csl Gd4].
#pragma once

#include "activities/common/board/scene.h"

#include <string_view>

namespace champion {

/// A ring is an arrow from a square to itself. Red ones mean danger.
std::vector<Arrow> drawings_in(std::string_view comment);

} // namespace champion
