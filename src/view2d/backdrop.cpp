#include "view2d/backdrop.h"

#include "view2d/palette.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

namespace champion::view2d {
namespace {

/// A tile of faint specks. They read as cloth, and hide the bands of a dark gradient.
QImage felt_nap() {
    constexpr int side = 128;
    QImage tile(side, side, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const auto darkness = static_cast<int>(qHash(y * side + x) % 14);
            tile.setPixel(x, y, qRgba(0, 0, 0, darkness));
        }
    }
    return tile;
}

void paint_felt(QPainter& painter, const QRectF& picture) {
    QRadialGradient light(picture.center(), std::hypot(picture.width(), picture.height()) / 2);
    light.setColorAt(0.4, palette::lit_felt);
    light.setColorAt(1, palette::dim_felt);
    painter.fillRect(picture, light);
    painter.fillRect(picture, felt_nap());
}

/// Faint outlines, each reaching a little further, add up to a soft edge.
void paint_frame_shadow(QPainter& painter, const Layout& layout) {
    constexpr int layers = 12;
    const qreal reach = layout.frame_width() * 0.5;
    const QRectF cast = QRectF(layout.frame()).translated(0, reach * 0.3);

    painter.save();
    painter.setClipRegion(QRegion(layout.picture()) - layout.squares());
    painter.setBrush(QColor(0, 0, 0, 11));
    for (int layer = 1; layer <= layers; ++layer) {
        const qreal spread = reach * std::pow(static_cast<qreal>(layer) / layers, 1.6);
        const qreal radius = spread + reach / 2;
        painter.drawRoundedRect(cast + (QMarginsF() + spread), radius, radius);
    }
    painter.restore();
}

void paint_frame(QPainter& painter, const Layout& layout) {
    const QRectF frame = layout.frame();
    const qreal radius = layout.frame_width() * 0.25;
    const int line = std::max(1, layout.square_side() / 60);

    QLinearGradient walnut(frame.topLeft(), frame.bottomRight());
    walnut.setColorAt(0, palette::lit_walnut);
    walnut.setColorAt(1, palette::dim_walnut);
    painter.setBrush(walnut);
    painter.drawRoundedRect(frame, radius, radius);

    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(palette::bevel, line));
    painter.drawRoundedRect(frame - (QMarginsF() + line / 2.0), radius, radius);

    painter.fillRect(layout.squares() + (QMargins() + 3 * line), palette::inlay);
    painter.fillRect(layout.squares() + (QMargins() + 2 * line), palette::groove);
}

void paint_squares(QPainter& painter, const Layout& layout) {
    for (const Square square : all_squares) {
        painter.fillRect(layout.rect_of(square),
                         square.is_light() ? palette::light_square : palette::dark_square);
    }
}

/// Labels the left and bottom edges, whichever of ranks and files run along them.
void paint_coordinates(QPainter& painter, const Layout& layout) {
    QFont font(QStringLiteral("Inter"));
    font.setPixelSize(std::max(1, qRound(layout.frame_width() * 0.6)));
    font.setWeight(QFont::Medium);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    painter.setFont(font);
    painter.setPen(palette::lettering);

    const QRect frame = layout.frame();
    const int band = qRound(layout.frame_width() * 0.92); // What the inlay leaves free.
    for (int i = 0; i < 8; ++i) {
        const Square diagonal(static_cast<File>(i), static_cast<Rank>(i));
        const QRect square = layout.rect_of(diagonal);
        const QRect left(frame.left(), square.top(), band, square.height());
        const QRect below(square.left(), frame.bottom() - band, square.width(), band);
        const bool sideways = layout.is_sideways();
        painter.drawText(sideways ? left : below, Qt::AlignCenter,
                         QChar(letter_of(diagonal.file())));
        painter.drawText(sideways ? below : left, Qt::AlignCenter,
                         QChar(digit_of(diagonal.rank())));
    }
}

} // namespace

QImage draw_backdrop(const Layout& layout, bool coordinates) {
    QImage image(layout.picture().size(), QImage::Format_RGB32);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    paint_felt(painter, layout.picture());
    paint_frame_shadow(painter, layout);
    paint_frame(painter, layout);
    paint_squares(painter, layout);
    if (coordinates) {
        paint_coordinates(painter, layout);
    }
    painter.end();
    return image;
}

} // namespace champion::view2d
