#include "desktop/print/figures.h"

#include "desktop/print/diagram.h"
#include "desktop/print/lettering.h"
#include "desktop/print/pagination.h"

#include <algorithm>

namespace champion::print {
namespace {

constexpr Type score_type{30, QFont::Bold};
constexpr Type verdict_type{13, QFont::DemiBold};
constexpr Type remark_type{9.5, QFont::Normal, soft_ink};
constexpr qreal widest_remark = 220;

} // namespace

void paint_start(QPainter& painter, const Position& start, const QRectF& box) {
    const QRectF caption(box.topLeft(), QSizeF(box.width(), row_height));
    paint_line(painter, Wording::start_caption(start), label_type, caption);
    const qreal side = std::min(box.width(), box.height() - row_height);
    paint_diagram(painter, start.placement(), {caption.bottomLeft(), QSizeF(side, side)});
}

void paint_outcome(QPainter& painter, const Wording& wording, const Line& line, const QRectF& box) {
    const qreal side = box.height();
    paint_diagram(painter, line.position().placement(), {box.topLeft(), QSizeF(side, side)});

    QPointF next = box.topLeft() + QPointF(side + gutter + 10, 0);
    const QSizeF room(std::min(box.right() - next.x(), widest_remark), side / 3);
    const auto write = [&](const QString& text, Type type) {
        const Lettering lettering(text, type, room);
        lettering.paint(painter, next);
        next.ry() += text.isEmpty() ? 0 : lettering.height() + 5;
    };
    write(wording.outcome_caption(), remark_type);
    write(wording.score(), score_type);
    write(wording.verdict(), verdict_type);
    write(wording.reason(line), remark_type);
}

} // namespace champion::print
