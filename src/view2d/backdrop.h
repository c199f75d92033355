// The empty board on its table: all that stays the same from move to move.
#pragma once

#include "view2d/layout.h"

#include <QImage>

namespace champion::view2d {

/// The felt, the frame with or without its coordinates, and the squares.
QImage draw_backdrop(const Layout& layout, bool coordinates);

} // namespace champion::view2d
