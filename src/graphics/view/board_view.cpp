#include "graphics/view/board_view.h"

#include <QPainter>

namespace champion::view {

BoardView::~BoardView() = default;

QRegion stage(BoardView& view, const Staging& staging) {
    view.set_look(staging.look);
    view.resize(staging.size, staging.pixel_ratio);
    return view.show(staging.scene);
}

QImage picture_of(const BoardView& view, QSize size, qreal pixel_ratio) {
    QImage image(size * pixel_ratio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixel_ratio);
    QPainter painter(&image);
    view.paint(painter, {QPoint(), size});
    painter.end();
    return image;
}

QImage picture_of(BoardView& view, const Staging& staging) {
    stage(view, staging);
    return picture_of(view, staging.size, staging.pixel_ratio);
}

} // namespace champion::view
