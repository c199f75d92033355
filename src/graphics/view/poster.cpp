#include "graphics/view/poster.h"

#include <QPainter>
#include <cstring>

namespace champion::view {
namespace {

using Corners = std::array<QPointF, 4>;

} // namespace

QByteArray Poster::print(const BoardView& view, QSize size, qreal pixel_ratio) {
    const QImage image = picture_of(view, size, pixel_ratio);
    const Corners corners{view.view_point({0, 0}), view.view_point({8, 0}), view.view_point({8, 8}),
                          view.view_point({0, 8})};
    return QByteArray(reinterpret_cast<const char*>(corners.data()), sizeof(corners))
        .append(reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes());
}

std::unique_ptr<Poster> Poster::from_bytes(QByteArrayView bytes, QSize size, qreal pixel_ratio) {
    auto poster = std::make_unique<Poster>();
    QImage& picture = poster->picture_ = QImage(size * pixel_ratio, QImage::Format_RGB32);
    picture.setDevicePixelRatio(pixel_ratio);
    Corners corners;
    if (picture.isNull() || bytes.size() != qsizetype{sizeof(corners)} + picture.sizeInBytes()) {
        return nullptr;
    }
    std::memcpy(corners.data(), bytes.data(), sizeof(corners));
    std::memcpy(picture.bits(), bytes.data() + sizeof(corners), picture.sizeInBytes());
    const bool is_sound =
        QTransform::squareToQuad(QList<QPointF>(corners.begin(), corners.end()), poster->to_view_);
    return is_sound ? std::move(poster) : nullptr;
}

void Poster::paint(QPainter& painter, const QRect& part) const {
    painter.save();
    painter.setClipRect(part, Qt::IntersectClip);
    painter.fillRect(part, Qt::black); // The window may have grown.
    painter.drawImage(0, 0, picture_);
    painter.restore();
}

board::Point Poster::board_point(QPointF point) const {
    const QPointF place = to_view_.inverted().map(point) * 8;
    return {static_cast<float>(place.x()), static_cast<float>(place.y())};
}

} // namespace champion::view
