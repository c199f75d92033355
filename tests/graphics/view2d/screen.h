// A flat view on a make-believe display which, like a window, repaints only what it is told to.
#pragma once

#include "graphics/view2d/flat_view.h"

#include <QPainter>

namespace champion::view2d {

class Screen {
public:
    explicit Screen(qreal pixel_ratio = 1, QSize size = {642, 530})
        : pixels_(size * pixel_ratio, QImage::Format_RGB32) {
        pixels_.setDevicePixelRatio(pixel_ratio);
        pixels_.fill(Qt::magenta);
        view_.resize(size, pixel_ratio);
    }

    QRegion show(const board::Scene& scene) {
        const QRegion changed = view_.show(scene);
        QPainter painter(&pixels_);
        for (const QRect& part : changed) {
            view_.paint(painter, part);
        }
        return changed;
    }

    const FlatView& view() const { return view_; }
    const QImage& pixels() const { return pixels_; }

    /// Where a square is, in device pixels.
    QRectF rect_of(Square square) const {
        const auto [x, y] = board::centre_of(square);
        const qreal ratio = pixels_.devicePixelRatio();
        const QPointF one = view_.view_point({x - 0.5f, y - 0.5f}) * ratio;
        const QPointF other = view_.view_point({x + 0.5f, y + 0.5f}) * ratio;
        return QRectF(one, other).normalized();
    }

    QImage pixels_of(Square square) const { return pixels_.copy(rect_of(square).toRect()); }

private:
    FlatView view_;
    QImage pixels_;
};

/// The scene as a new view draws it.
inline QImage picture_of(const board::Scene& scene, qreal pixel_ratio = 1) {
    Screen screen(pixel_ratio);
    screen.show(scene);
    return screen.pixels();
}

inline board::Scene turned_by(float degrees) {
    return {.viewpoint = {.turn = degrees}};
}

} // namespace champion::view2d
