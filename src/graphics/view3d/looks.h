// What the user can choose for the 3D board. The first of each list is the default.
#pragma once

#include "activities/common/board/choice.h"
#include "activities/common/board/look.h"

#include <vector>

namespace champion::view3d {

std::vector<board::Choice> sets();

/// Any set can be made of any of these.
std::vector<board::Choice> materials();

std::vector<board::Choice> boards();

/// The material that a look names, or else its set's usual one.
std::string material_of(const board::Look& look);

} // namespace champion::view3d
