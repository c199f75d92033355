// A hairline just inside a piece's silhouette, which parts it from whatever is behind: a glint
// along the top of a black piece, and a shade all round a white one.
#pragma once

#include "chess/rules/piece.h"

#include <QImage>

namespace champion::view3d {

/// `piece` has premultiplied alpha, and the line is `depth` pixels deep.
void draw_edging(QImage& piece, Color color, int depth);

} // namespace champion::view3d
