#include "graphics/view2d/backdrop.h"

#include "graphics/view/background.h"
#include "graphics/view2d/looks.h"
#include "graphics/view2d/palette.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

namespace champion::view2d {
namespace {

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

void paint_frame(QPainter& painter, const Layout& layout, const BoardColours& colours) {
    const QRectF frame = layout.frame();
    const qreal radius = layout.frame_width() * 0.25;
    const int line = std::max(1, layout.square_side() / 60);

    QLinearGradient sheen(frame.topLeft(), frame.bottomRight());
    sheen.setColorAt(0, QColor(colours.frame).lighter(108));
    sheen.setColorAt(1, QColor(colours.frame).darker(115));
    painter.setBrush(sheen);
    painter.drawRoundedRect(frame, radius, radius);

    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(palette::bevel, line));
    painter.drawRoundedRect(frame - (QMarginsF() + line / 2.0), radius, radius);

    painter.fillRect(layout.squares() + (QMargins() + 3 * line), QColor(colours.inlay));
    painter.fillRect(layout.squares() + (QMargins() + 2 * line), QColor(colours.frame).darker(220));
}

void paint_squares(QPainter& painter, const Layout& layout, const BoardColours& colours) {
    for (const Square square : all_squares) {
        painter.fillRect(layout.rect_of(square),
                         QColor(square.is_light() ? colours.light_square : colours.dark_square));
    }
}

/// Labels the left and bottom edges, whichever of ranks and files run along them.
void paint_coordinates(QPainter& painter, const Layout& layout, bool plain) {
    QFont font(QStringLiteral("Inter"));
    font.setPixelSize(std::max(1, qRound(layout.frame_width() * (plain ? 0.75 : 0.6))));
    font.setWeight(plain ? QFont::Bold : QFont::Medium);
    font.setStyleStrategy(plain ? QFont::NoAntialias : QFont::NoSubpixelAntialias);
    painter.setFont(font);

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

QImage draw_backdrop(const Layout& layout, const view::Look& look, bool coordinates) {
    const BoardColours colours = colours_of(look);
    QImage image = view::draw_background(look, layout.picture().size());
    QPainter painter(&image);
    if (look.plain) {
        painter.fillRect(layout.frame(), QColor(colours.frame));
    } else {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        paint_frame_shadow(painter, layout);
        paint_frame(painter, layout, colours);
    }
    paint_squares(painter, layout, colours);
    if (coordinates) {
        painter.setPen(QColor(colours.lettering));
        paint_coordinates(painter, layout, look.plain);
    }
    painter.end();
    return image;
}

} // namespace champion::view2d
