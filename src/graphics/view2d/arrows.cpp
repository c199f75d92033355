#include "graphics/view2d/arrows.h"

#include "graphics/view/plain_ink.h"
#include "graphics/view2d/palette.h"

#include <QPainter>
#include <QPainterPath>
#include <algorithm>
#include <cstdlib>

namespace champion::view2d {
namespace {

// In squares.
constexpr qreal shaft_width = 0.17;
constexpr qreal head_length = 0.38;
constexpr qreal head_width = 0.48;
constexpr qreal tail_clearance = 0.3; // Leaves the piece that moves in plain sight.
constexpr qreal ring_inset = 0.03;
constexpr qreal ring_width = 0.07;
constexpr qreal edge_width = 0.014;

/// Where the arrow's last straight stretch begins: a knight goes its long way first.
Square last_turn(const Arrow& arrow) {
    const int across = std::abs(arrow.to.column() - arrow.from.column());
    const int along = std::abs(arrow.to.row() - arrow.from.row());
    if (across * along != 2) {
        return arrow.from;
    }
    return along == 2 ? Square(arrow.from.file(), arrow.to.rank())
                      : Square(arrow.to.file(), arrow.from.rank());
}

QPointF unit_step(QPointF from, QPointF to) {
    return (to - from) / QLineF(from, to).length();
}

QPainterPath thickened(const QPainterPath& line, qreal width, Arrow::Meaning meaning) {
    QPainterPathStroker stroker;
    stroker.setWidth(width);
    stroker.setCapStyle(Qt::FlatCap);
    stroker.setJoinStyle(Qt::RoundJoin);
    if (meaning == Arrow::Meaning::danger) {
        // Whole dashes only, so that neither end of the line is a sliver or a gap.
        constexpr qreal gap = 0.45;
        const qreal widths = line.length() / width;
        const int dashes = std::max(1, qRound(widths / 2));
        stroker.setDashPattern({(widths + gap) / dashes - gap, gap});
    }
    return stroker.createStroke(line);
}

QPainterPath ring_shape(const Layout& layout, const Arrow& arrow) {
    const QRectF square = layout.rect_of(arrow.to);
    const QRectF outer = square - (QMarginsF() + ring_inset * square.width());
    const QRectF inner = outer - (QMarginsF() + ring_width * square.width());
    QPainterPath ring;
    if (arrow.meaning != Arrow::Meaning::danger) {
        ring.addEllipse(outer);
        ring.addEllipse(inner);
        return ring;
    }
    constexpr int dash_degrees = 34;
    for (int start = -dash_degrees / 2; start < 315; start += 45) {
        ring.arcMoveTo(outer, start);
        ring.arcTo(outer, start, dash_degrees);
        ring.arcTo(inner, start + dash_degrees, -dash_degrees);
        ring.closeSubpath();
    }
    return ring;
}

QPainterPath arrow_shape(const Layout& layout, const Arrow& arrow) {
    const qreal side = layout.square_side();
    const QPointF start = layout.pixel_at(board::centre_of(arrow.from));
    const QPointF turn = layout.pixel_at(board::centre_of(last_turn(arrow)));
    const QPointF tip = layout.pixel_at(board::centre_of(arrow.to));
    const bool bent = turn != start;

    const QPointF ahead = unit_step(turn, tip) * side;
    const QPointF barb = QPointF(-ahead.y(), ahead.x()) * head_width / 2;
    const QPointF neck = tip - ahead * head_length;
    QPainterPath head;
    head.addPolygon(QPolygonF({tip, neck + barb, neck - barb, tip}));

    QPainterPath shaft(start + unit_step(start, bent ? turn : tip) * side * tail_clearance);
    if (bent) {
        shaft.lineTo(turn);
    }
    shaft.lineTo(neck + ahead * 0.02); // Into the head, so that the two become one outline.
    return thickened(shaft, shaft_width * side, arrow.meaning).united(head);
}

} // namespace

void paint_arrow(QPainter& painter, const Layout& layout, const Arrow& arrow, bool plain) {
    constexpr Table<Arrow::Meaning, QColor, 4> colours{palette::advice, palette::danger,
                                                       palette::drawn, palette::attention};
    const QPainterPath shape =
        arrow.from == arrow.to ? ring_shape(layout, arrow) : arrow_shape(layout, arrow);
    if (plain) {
        painter.fillPath(shape, QColor(view::plain::colour_of(arrow.meaning)));
        return;
    }

    // Filled rather than stroked: Qt draws a thin pen differently where it is clipped.
    QPainterPathStroker edge;
    edge.setWidth(edge_width * layout.square_side());
    edge.setJoinStyle(Qt::RoundJoin);
    painter.fillPath(shape, colours[arrow.meaning]);
    painter.fillPath(edge.createStroke(shape), palette::arrow_edge);
}

QRect bounds_of(const Layout& layout, const Arrow& arrow) {
    return layout.rect_of(arrow.from) | layout.rect_of(arrow.to);
}

} // namespace champion::view2d
