// The two diagrams of a score sheet, with the words that go with them.
#pragma once

#include "desktop/print/wording.h"

#include <QRectF>

class QPainter;

namespace champion::print {

/// A caption, and the diagram under it.
void paint_start(QPainter& painter, const Position& start, const QRectF& box);

/// The last position on the left, and the result beside it.
void paint_outcome(QPainter& painter, const Wording& wording, const Line& line, const QRectF& box);

} // namespace champion::print
