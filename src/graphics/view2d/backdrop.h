// The empty board on its table: all that stays the same from move to move.
#pragma once

#include "graphics/view/look.h"
#include "graphics/view2d/layout.h"

namespace champion::view2d {

/// The background, the frame with or without its coordinates, and the squares.
QImage draw_backdrop(const Layout& layout, const view::Look& look, bool coordinates);

} // namespace champion::view2d
