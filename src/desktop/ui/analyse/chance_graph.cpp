#include "desktop/ui/analyse/chance_graph.h"

#include "desktop/ui/widgets/inks.h"
#include "desktop/ui/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace champion::ui {

ChanceGraph::ChanceGraph() {
    setMinimumHeight(36);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Who stood better"));
    setToolTip(tr("Who stood better: the more white, the better for White"));
}

void ChanceGraph::show_review(const coach::Review& review, std::size_t cursor) {
    std::vector<Point> points;
    for (std::size_t plies = 0; plies <= review.plies(); ++plies) {
        points.push_back({review.standing(plies)});
        if (plies > 0 && review.appraisal(plies - 1)) {
            points.back().grade = review.appraisal(plies - 1)->grade;
        }
    }
    if (points != points_ || cursor != cursor_) {
        points_ = std::move(points);
        cursor_ = std::min(cursor, review.plies());
        update();
    }
}

QPointF ChanceGraph::place_of(std::size_t plies) const {
    constexpr qreal margin = 5;
    const auto steps = static_cast<qreal>(std::max<std::size_t>(points_.size() - 1, 1));
    return {width() * static_cast<qreal>(plies) / steps,
            margin + (height() - 2 * margin) * (1 - points_[plies].chance.value_or(50) / 100)};
}

void ChanceGraph::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath frame;
    frame.addRoundedRect(rect(), corner_radius, corner_radius);
    painter.fillPath(frame, theme().raised);

    QPolygonF curve;
    for (std::size_t plies = 0; plies < points_.size() && points_[plies].chance; ++plies) {
        curve << place_of(plies);
    }
    if (curve.empty()) {
        return;
    }
    for (const auto& [edge, ink] : {std::pair(0, black_ink), std::pair(height(), white_ink)}) {
        QPainterPath share;
        share.addPolygon(
            curve + QPolygonF(QList<QPointF>{{curve.back().x(), qreal(edge)}, {0, qreal(edge)}}));
        painter.fillPath(share.intersected(frame), QColor(ink));
    }
    painter.setPen(QColor(128, 128, 128, 150));
    const int level = height() / 2;
    painter.drawLine(QLineF(0, level + 0.5, width(), level + 0.5));
    const auto inside = [this](qreal x, qreal room) { return std::clamp(x, room, width() - room); };
    const qreal x = inside(place_of(cursor_).x(), 3);
    painter.setPen(QPen(dark_theme().accent.darker(115), 2));
    painter.drawLine(QLineF(x, 1, x, height() - 1));

    painter.setPen(QPen(QColor(black_ink), 1));
    for (std::size_t plies = 0; plies < points_.size(); ++plies) {
        if (const coach::Grade grade = points_[plies].grade; grade >= coach::Grade::mistake) {
            const qreal radius = grade == coach::Grade::blunder ? 4.5 : 3;
            painter.setBrush(ink_of(grade, dark_theme()));
            painter.drawEllipse({inside(place_of(plies).x(), radius), place_of(plies).y()}, radius,
                                radius);
        }
    }
}

void ChanceGraph::mouseMoveEvent(QMouseEvent* event) {
    const qreal share = std::clamp(event->position().x() / width(), 0.0, 1.0);
    const auto plies =
        static_cast<std::size_t>(qRound(share * static_cast<qreal>(points_.size() - 1)));
    emit chosen(plies);
}

} // namespace champion::ui
