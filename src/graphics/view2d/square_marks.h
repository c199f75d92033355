// The marks on a single square. Each has a shape of its own, and none strays off its square.
#pragma once

#include "activities/common/board/scene.h"

#include <QRect>

class QPainter;

namespace champion::view2d {

/// Paints the marks that `square` has in `marks`, all of which lie beneath its piece.
void paint_marks(QPainter& painter, const Marks& marks, Square square, const QRect& rect,
                 bool plain);

/// The squares whose marks differ. Arrows do not count.
Bitboard differently_marked(const Marks& before, const Marks& after);

} // namespace champion::view2d
