// Pieces that are off their squares. Seen from above, height shows as size and as a soft shadow.
#pragma once

#include "graphics/view2d/layout.h"

class QPainter;

namespace champion::view2d {

void paint_moving(QPainter& painter, const Layout& layout, const board::MovingPiece& moving,
                  const std::string& set);

/// A rectangle that holds all that `paint_moving` paints.
QRect bounds_of(const Layout& layout, const board::MovingPiece& moving);

} // namespace champion::view2d
