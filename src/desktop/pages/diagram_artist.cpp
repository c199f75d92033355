#include "desktop/pages/diagram_artist.h"

#include <QPainter>

namespace champion::pages {
namespace {

/// The view's own, on its frame, would be too small to read. These go in a white margin.
QImage with_coordinates(const QImage& squares, bool is_seen_by_white) {
    const int step = squares.width() / 8;
    const int margin = step * 3 / 5;
    QImage picture(squares.size() + QSize(margin, margin), QImage::Format_RGB32);
    picture.fill(Qt::white);
    QFont font(QStringLiteral("Inter"));
    font.setPixelSize(step * 2 / 5);
    QPainter painter(&picture);
    painter.drawImage(margin, 0, squares);
    painter.setFont(font);
    painter.setPen(QColor(90, 90, 90));
    for (int place = 0; place < 8; ++place) {
        const int file = is_seen_by_white ? place : 7 - place;
        painter.drawText(QRect(margin + place * step, squares.height(), step, margin),
                         Qt::AlignCenter, QChar('a' + file));
        painter.drawText(QRect(0, place * step, margin, step), Qt::AlignCenter, QChar('8' - file));
    }
    painter.end();
    return picture;
}

} // namespace

void DiagramArtist::set_style(DiagramStyle style) {
    const int board_pixels = (style.pixels + 7) / 8 * 8;
    size_ = {board_pixels, board_pixels};
    while (view2d::Layout(size_, 0).squares().width() < board_pixels) {
        size_ += {2, 2};
    }
    view_.resize(size_, 1);
    has_coordinates_ = style.has_coordinates;
}

QImage DiagramArtist::draw(const board::Scene& scene) {
    view_.show(scene);
    const QImage squares =
        view::picture_of(view_, size_, 1).copy(view2d::Layout(size_, 0).squares());
    return has_coordinates_ ? with_coordinates(squares, scene.viewpoint.turn == 0) : squares;
}

} // namespace champion::pages
