#include "graphics/view2d/flat_view.h"

#include "graphics/view2d/arrows.h"
#include "graphics/view2d/backdrop.h"
#include "graphics/view2d/changes.h"
#include "graphics/view2d/looks.h"
#include "graphics/view2d/moving_pieces.h"
#include "graphics/view2d/piece_art.h"
#include "graphics/view2d/square_marks.h"

#include <QPainter>

namespace champion::view2d {
namespace {

QRectF magnified(const QRectF& rect, qreal factor) {
    return {rect.topLeft() * factor, rect.size() * factor};
}

} // namespace

void FlatView::resize(QSize size, qreal pixel_ratio) {
    if (size == size_ && pixel_ratio == pixel_ratio_) {
        return;
    }
    size_ = size;
    pixel_ratio_ = pixel_ratio;
    backdrop_ = QImage();
    forget_piece_images();
}

void FlatView::set_look(const view::Look& look) {
    if (look != look_) {
        look_ = look;
        set_ = set_of(look);
        backdrop_ = QImage();
    }
}

QRegion FlatView::show(const board::Scene& scene) {
    if (size_.isEmpty()) {
        return {};
    }
    const QRect pixels = magnified(QRect(QPoint(), size_), pixel_ratio_).toAlignedRect();
    const Layout layout(pixels.size(), scene.viewpoint.turn);

    QRegion changed;
    if (backdrop_.isNull() || layout != layout_ || scene.coordinates != scene_.coordinates) {
        layout_ = layout;
        backdrop_ = draw_backdrop(layout_, look_, scene.coordinates);
        picture_ = QImage(backdrop_.size(), backdrop_.format());
        changed = pixels;
    } else {
        changed = changed_pixels(layout_, scene_, scene);
    }
    scene_ = scene;
    redraw(changed);
    return in_view_units(changed);
}

void FlatView::paint(QPainter& painter, const QRect& part) const {
    // Whole pixels are copied one for one, even where the edges of `part` fall inside them.
    const QRect pixels = magnified(part, pixel_ratio_).toAlignedRect() & picture_.rect();
    if (!pixels.isEmpty()) {
        painter.drawImage(magnified(pixels, 1 / pixel_ratio_), picture_, pixels);
    }
}

std::optional<Square> FlatView::pick(QPointF point) const {
    return picture_.isNull() ? std::nullopt : layout_.square_at(point * pixel_ratio_);
}

board::Point FlatView::board_point(QPointF point) const {
    return layout_.point_at(point * pixel_ratio_);
}

QPointF FlatView::view_point(board::Point point) const {
    return layout_.pixel_at(point) / pixel_ratio_;
}

QImage FlatView::portrait(Piece piece, int pixels) {
    return piece_image(piece, pixels, set_);
}

void FlatView::redraw(const QRegion& pixels) {
    QPainter painter(&picture_);
    for (const QRect& rect : pixels) {
        painter.drawImage(rect.topLeft(), backdrop_, rect);
    }
    painter.setClipRegion(pixels);
    painter.setRenderHint(QPainter::Antialiasing, !look_.plain);
    paint_captured(painter, pixels);

    for (const Square square : all_squares) {
        const QRect rect = layout_.rect_of(square);
        if (pixels.intersects(rect)) {
            paint_marks(painter, scene_.marks, square, rect, look_.plain);
            painter.drawImage(rect.topLeft(),
                              piece_image(scene_.resting.at(square), rect.width(), set_));
        }
    }
    for (const Arrow& arrow : scene_.marks.arrows) {
        if (pixels.intersects(bounds_of(layout_, arrow))) {
            paint_arrow(painter, layout_, arrow, look_.plain);
        }
    }
    for (const board::MovingPiece& moving : scene_.moving) {
        if (pixels.intersects(bounds_of(layout_, moving))) {
            paint_moving(painter, layout_, moving, set_);
        }
    }
}

void FlatView::paint_captured(QPainter& painter, const QRegion& pixels) const {
    const std::vector<QRect> places = layout_.places_of(scene_.captured);
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (pixels.intersects(places[i])) {
            painter.setOpacity(i + 1 == places.size() && !look_.plain ? scene_.last_captured_opacity
                                                                      : 1);
            if (!look_.plain) { // Black pieces would be lost on a dark cloth.
                painter.fillRect(places[i], QColor(176, 176, 170, 120));
            }
            painter.drawImage(places[i].topLeft(),
                              piece_image(scene_.captured[i], places[i].width(), set_));
        }
    }
    painter.setOpacity(1);
}

QRegion FlatView::in_view_units(const QRegion& pixels) const {
    QRegion region;
    for (const QRect& rect : pixels) {
        region += magnified(rect, 1 / pixel_ratio_).toAlignedRect();
    }
    return region & QRect(QPoint(), size_);
}

} // namespace champion::view2d
