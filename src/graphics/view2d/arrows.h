// Arrows between squares. Advice has a solid shaft and danger a broken one; a knight's move turns
// a corner, and an arrow from a square to itself is a ring.
#pragma once

#include "graphics/view2d/layout.h"

class QPainter;

namespace champion::view2d {

void paint_arrow(QPainter& painter, const Layout& layout, const Arrow& arrow, bool plain);

/// A rectangle that holds all that `paint_arrow` paints.
QRect bounds_of(const Layout& layout, const Arrow& arrow);

} // namespace champion::view2d
