#include "graphics/view/board_view.h"

#include <QPainter>

namespace champion::view {

BoardView::~BoardView() = default;

QImage picture_of(const BoardView& view, QSize size, qreal pixel_ratio) {
    QImage image(size * pixel_ratio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixel_ratio);
    QPainter painter(&image);
    view.paint(painter, {QPoint(), size});
    painter.end();
    return image;
}

} // namespace champion::view
