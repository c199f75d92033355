#include "graphics/view3d/ink.h"

#include <QPainter>

namespace champion::view3d {

namespace {

QPainterPath in_perspective(const Camera& camera, const QPainterPath& shape,
                            const QTransform& placing) {
    QPainterPath seen;
    seen.setFillRule(shape.fillRule());
    for (QPolygonF polygon : shape.toSubpathPolygons(placing)) {
        for (QPointF& point : polygon) {
            point = camera.pixel_of(board::Point{static_cast<float>(point.x() / units_per_square),
                                                 static_cast<float>(point.y() / units_per_square)});
        }
        seen.addPolygon(polygon);
        seen.closeSubpath();
    }
    return seen;
}

} // namespace

QTransform moved_to(board::Point point) {
    return QTransform::fromTranslate(point.x * units_per_square, point.y * units_per_square);
}

Sprite inked(const Camera& camera, std::span<const Ink> inks, const QTransform& placing) {
    const double hairline = std::min(camera.view().width(), camera.view().height()) / 750.0;
    std::vector<Ink> seen;
    QRectF extent;
    for (const Ink& ink : inks) {
        seen.push_back({in_perspective(camera, ink.shape, placing), ink.fill, ink.edge});
        extent |= seen.back().shape.boundingRect();
    }
    const QRect area =
        extent.adjusted(-hairline, -hairline, hairline, hairline).toAlignedRect() & camera.view();
    if (area.isEmpty()) {
        return {};
    }
    Sprite sprite{QImage(area.size(), QImage::Format_ARGB32_Premultiplied), area.topLeft()};
    sprite.image.fill(Qt::transparent);
    QPainter painter(&sprite.image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-area.topLeft());
    for (const Ink& ink : seen) {
        painter.fillPath(ink.shape, ink.fill);
        if (ink.edge.alpha() > 0) {
            painter.strokePath(ink.shape, QPen(ink.edge, hairline));
        }
    }
    painter.end();
    return sprite;
}

} // namespace champion::view3d
