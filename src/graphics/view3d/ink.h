// Flat shapes that lie on the board, and are seen in its perspective.
#pragma once

#include "graphics/view3d/camera.h"
#include "graphics/view3d/sprite.h"

#include <QColor>
#include <QPainterPath>
#include <QTransform>

namespace champion::view3d {

/// Shapes are drawn in these units, because Qt flattens curves to within about one unit.
inline constexpr double units_per_square = 1000;

struct Ink {
    QPainterPath shape;
    QColor fill;
    QColor edge = Qt::transparent; ///< A hairline, which sets it off from squares of its own tone.
};

/// Puts the origin of a shape on a place of the board.
QTransform moved_to(board::Point point);

/// `placing` takes the shapes to the board, measured in their units from the corner of a1.
Sprite inked(const Camera& camera, std::span<const Ink> inks, const QTransform& placing);

} // namespace champion::view3d
