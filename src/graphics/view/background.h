// What lies behind the board, in either view.
#pragma once

#include "activities/common/board/choice.h"
#include "graphics/view/look.h"

#include <vector>

namespace champion::view {

/// The first is the usual one. "picture" is the user's own, and the 3D view furnishes "study".
std::vector<board::Choice> backgrounds();

/// Opaque, and of that many pixels.
QImage draw_background(const Look& look, QSize size);

} // namespace champion::view
