// A position as a book prints it: in vectors, on grey and white, with White at the bottom.
#pragma once

#include "chess/rules/placement.h"

#include <QRectF>

class QPainter;

namespace champion::print {

/// The board and its coordinates, which together fill the square `box`.
void paint_diagram(QPainter& painter, const Placement& placement, const QRectF& box);

} // namespace champion::print
