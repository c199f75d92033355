// What the user can choose for the 3D board. The first of each list is the default.
#pragma once

#include "board/choice.h"

#include <vector>

namespace champion::view3d {

std::vector<board::Choice> sets();

/// Any set can be made of any of these. A look that names none has its set's usual one.
std::vector<board::Choice> materials();

std::vector<board::Choice> boards();

/// The one named "picture" shows the look's picture.
std::vector<board::Choice> backgrounds();

} // namespace champion::view3d
