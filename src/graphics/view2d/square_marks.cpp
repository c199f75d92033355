#include "graphics/view2d/square_marks.h"

#include "graphics/view/plain_ink.h"
#include "graphics/view/star.h"
#include "graphics/view2d/palette.h"
#include "graphics/view2d/sprite.h"

#include <QPainter>
#include <QPainterPath>
#include <algorithm>
#include <array>

namespace champion::view2d {
namespace {

// Every mark is drawn about the origin, on a square `side` pixels wide.

QRectF centred_square(qreal side) {
    return {-side / 2, -side / 2, side, side};
}

/// That share of the side in whole pixels, so that straight lines stay sharp.
qreal whole_pixels(qreal side, qreal share) {
    return std::max(1, qRound(side * share));
}

/// Fills a shape and its three turns about the middle of the square.
void fill_four_ways(QPainter& painter, const QPolygonF& shape, const QColor& color) {
    painter.setBrush(color);
    for (int quarter = 0; quarter < 4; ++quarter) {
        painter.drawPolygon(QTransform().rotate(90 * quarter).map(shape));
    }
}

void fill_border(QPainter& painter, qreal side, qreal width, const QColor& color) {
    QPainterPath border;
    border.addRect(centred_square(side));
    border.addRect(centred_square(side - 2 * width));
    painter.fillPath(border, color);
}

/// A wash inside a hairline.
void paint_last_move(QPainter& painter, qreal side) {
    painter.fillRect(centred_square(side), palette::last_move_wash);
    fill_border(painter, side, whole_pixels(side, 0.02), palette::last_move_line);
}

/// A wash inside a dashed border: a move that is not yet firm.
void paint_premove(QPainter& painter, qreal side) {
    painter.fillRect(centred_square(side), palette::premove_wash);
    for (const qreal start : {-0.39, -0.09, 0.21}) {
        const QRectF dash(start * side, -side / 2, 0.18 * side, whole_pixels(side, 0.045));
        fill_four_ways(painter, dash, palette::premove_line);
    }
}

/// A wash inside a bold border.
void paint_selected(QPainter& painter, qreal side) {
    painter.fillRect(centred_square(side), palette::selected_wash);
    fill_border(painter, side, whole_pixels(side, 0.055), palette::selected_line);
}

/// A glow behind the king, with rays that reach for the corners.
void paint_check(QPainter& painter, qreal side) {
    QRadialGradient glow(QPointF(), side * 0.62);
    glow.setColorAt(0.35, palette::check_glow);
    glow.setColorAt(1, palette::check_fringe);
    painter.fillRect(centred_square(side), glow);

    constexpr int rays = 8;
    QPolygonF star;
    for (int ray = 0; ray < rays; ++ray) {
        const qreal length = ray % 2 == 0 ? 0.5 : 0.67;
        star << QLineF::fromPolar(length * side, 360.0 * ray / rays).p2();
        star << QLineF::fromPolar(0.33 * side, 360.0 * (ray + 0.5) / rays).p2();
    }
    painter.setBrush(palette::check_rays);
    painter.drawPolygon(star);
}

/// A pool of light for the piece to land in.
void paint_hovered(QPainter& painter, qreal side) {
    painter.setBrush(palette::hovered_wash);
    painter.drawEllipse(centred_square(side * 0.94));

    QPainterPath rim;
    rim.addEllipse(centred_square(side * 0.94));
    rim.addEllipse(centred_square(side * 0.87));
    painter.fillPath(rim, palette::hovered_line);
}

/// A dot.
void paint_target(QPainter& painter, qreal side) {
    painter.setBrush(palette::target);
    painter.drawEllipse(centred_square(side * 0.27));
}

/// Filled corners, which no piece hides.
void paint_capture(QPainter& painter, qreal side) {
    const qreal edge = side / 2;
    const qreal inner = edge - whole_pixels(side, 0.25);
    fill_four_ways(painter, QPolygonF({{edge, edge}, {inner, edge}, {edge, inner}}),
                   palette::target);
}

/// A rounded frame.
void paint_noted(QPainter& painter, qreal side) {
    const auto frame = [&](qreal outer, qreal inner, const QColor& color) {
        QPainterPath path;
        path.addRoundedRect(centred_square(side * outer), side * 0.16, side * 0.16);
        path.addRoundedRect(centred_square(side * inner), side * 0.1, side * 0.1);
        painter.fillPath(path, color);
    };
    frame(0.99, 0.81, palette::noted_edge);
    frame(0.965, 0.835, palette::noted);
}

/// A diagonal cross, whose tips show around any piece.
void paint_covered(QPainter& painter, qreal side) {
    QPolygonF cross;
    for (const qreal angle : {45, 135, 225, 315}) {
        cross << QTransform()
                     .rotate(angle)
                     .scale(side, side)
                     .map(QPolygonF({{0.05, -0.05}, {0.5, -0.05}, {0.5, 0.05}}));
    }
    painter.setBrush(palette::danger);
    painter.drawPolygon(cross);
}

/// A ring.
void paint_circled(QPainter& painter, qreal side) {
    QPainterPath ring;
    ring.addEllipse(centred_square(side * 0.96));
    ring.addEllipse(centred_square(side * 0.81));
    painter.fillPath(ring, palette::drawn);
}

void paint_star(QPainter& painter, qreal side) {
    painter.setPen(
        QPen(palette::noted_edge, side / 40, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(palette::star);
    painter.drawPolygon(view::star_outline(0.4 * side));
}

/// A bracket round the corner (`edge`, `edge`), with arms that long and that wide.
QPolygonF bracket(qreal edge, qreal length, qreal width) {
    const qreal tip = edge - length;
    const qreal inner = edge - width;
    return QPolygonF(
        {{edge, edge}, {tip, edge}, {tip, inner}, {inner, inner}, {inner, tip}, {edge, tip}});
}

/// A viewfinder's brackets, light on dark so that they show on any square and over any mark.
void paint_cursor(QPainter& painter, qreal side) {
    const qreal rim = whole_pixels(side, 0.017);
    const qreal length = whole_pixels(side, 0.24);
    const qreal width = whole_pixels(side, 0.045);
    fill_four_ways(painter, bracket(side / 2, length + 2 * rim, width + 2 * rim),
                   palette::cursor_edge);
    fill_four_ways(painter, bracket(side / 2 - rim, length, width), palette::cursor);
}

struct MarkKind {
    Bitboard Marks::* squares;
    void (*paint)(QPainter& painter, qreal side);
};

/// From the lowest to the highest.
constexpr std::array mark_kinds{
    MarkKind{&Marks::last_move, paint_last_move}, MarkKind{&Marks::premove, paint_premove},
    MarkKind{&Marks::selected, paint_selected},   MarkKind{&Marks::check, paint_check},
    MarkKind{&Marks::noted, paint_noted},         MarkKind{&Marks::covered, paint_covered},
    MarkKind{&Marks::circled, paint_circled},     MarkKind{&Marks::hovered, paint_hovered},
    MarkKind{&Marks::stars, paint_star},          MarkKind{&Marks::targets, paint_target},
    MarkKind{&Marks::captures, paint_capture},    MarkKind{&Marks::cursor, paint_cursor},
};

QImage image_of(const MarkKind& kind, int side) {
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.translate(QRectF(image.rect()).center());
    kind.paint(painter, side);
    painter.end();
    return image;
}

} // namespace

void paint_marks(QPainter& painter, const Marks& marks, Square square, const QRect& rect,
                 bool plain) {
    for (std::size_t number = 0; number < mark_kinds.size(); ++number) {
        const MarkKind& kind = mark_kinds[number];
        if ((marks.*kind.squares).contains(square)) {
            const auto draw = [&] {
                const QImage image = image_of(kind, rect.width());
                return plain ? view::plain::mark(image, kind.squares) : image;
            };
            painter.drawPixmap(rect.topLeft(),
                               sprite(plain ? "plain mark" : "mark", number, rect.width(), draw));
        }
    }
}

Bitboard differently_marked(const Marks& before, const Marks& after) {
    Bitboard squares;
    for (const MarkKind& kind : mark_kinds) {
        squares |= before.*kind.squares ^ after.*kind.squares;
    }
    return squares;
}

} // namespace champion::view2d
