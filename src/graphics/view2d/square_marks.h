// The marks on a single square. Each has a shape of its own, and none strays off its square.
#pragma once

#include "activities/board/scene.h"

#include <QRect>

class QPainter;

namespace champion::view2d {

/// Paints the marks that `square` has in `marks`, all of which lie beneath its piece.
void paint_marks(QPainter& painter, const board::Marks& marks, Square square, const QRect& rect,
                 bool plain);

/// The squares whose marks differ. Arrows do not count.
Bitboard differently_marked(const board::Marks& before, const board::Marks& after);

} // namespace champion::view2d
