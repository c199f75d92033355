// The star that is collected in small games, and that is won on the path.
#pragma once

#include <QLineF>
#include <QPolygonF>

namespace champion::view {

/// About the origin, with a point towards negative y.
inline QPolygonF star_outline(double radius) {
    QPolygonF corners;
    for (int corner = 0; corner < 10; ++corner) {
        corners
            << QLineF::fromPolar(corner % 2 == 0 ? radius : 0.47 * radius, 90 + 36 * corner).p2();
    }
    return corners;
}

} // namespace champion::view
