#include "desktop/ui/analyse/chance_graph.h"

#include "desktop/ui/widgets/inks.h"
#include "desktop/ui/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace champion::ui {

ChanceGraph::ChanceGraph() {

    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Who stood better"));
    setToolTip(tr("The more white, the better White stood. The blue bars show the time used, "
                  "White's from below and Black's from above."));
}

void ChanceGraph::show_review(const coach::Review& review,
                              const std::vector<std::optional<Duration>>& times,
                              std::size_t cursor) {
    first_mover_ = review.mover(0);
    std::vector<Point> points;
    for (std::size_t plies = 0; plies <= std::max(review.plies(), times.size()); ++plies) {
        const bool is_reviewed = plies <= review.plies();
        points.push_back(
            {.chance = is_reviewed ? review.standing(plies) : std::nullopt,
             .time = plies > 0 && plies <= times.size() ? times[plies - 1] : std::nullopt});
        if (plies > 0 && is_reviewed && review.appraisal(plies - 1)) {
            points.back().grade = review.appraisal(plies - 1)->grade;
        }
    }
    cursor = std::min(cursor, points.size() - 1);
    if (points != points_) {
        points_ = std::move(points);
        picture_ = {};
    }
    if (std::exchange(cursor_, cursor) != cursor || picture_.isNull()) {
        update();
    }
}

QPointF ChanceGraph::place_of(std::size_t plies) const {
    constexpr qreal margin = 5;
    const auto steps = static_cast<qreal>(std::max<std::size_t>(points_.size() - 1, 1));
    return {width() * static_cast<qreal>(plies) / steps,
            margin + (height() - 2 * margin) * (1 - points_[plies].chance.value_or(50) / 100)};
}

void ChanceGraph::paint_times(QPainter& painter) const {
    Duration longest = 1s;
    for (const Point& point : points_) {
        longest = std::max(longest, point.time.value_or(0ms));
    }
    const qreal bar = std::clamp(0.9 * width() / static_cast<qreal>(points_.size()), 1.0, 8.0);
    for (std::size_t plies = 1; plies < points_.size(); ++plies) {
        const qreal length = 0.45 * height() *
                             static_cast<qreal>(points_[plies].time.value_or(0ms).count()) /
                             static_cast<qreal>(longest.count());
        const bool is_whites = (plies % 2 == 1) == (first_mover_ == Color::white);
        painter.fillRect(
            QRectF(place_of(plies).x() - bar, is_whites ? height() - length : 0, bar, length),
            QColor(70, 150, 220, 215));
    }
}

void ChanceGraph::paintEvent(QPaintEvent* /*event*/) {
    if (const QSize pixels = size() * devicePixelRatioF(); picture_.size() != pixels) {
        picture_ = QPixmap(pixels);
        picture_.setDevicePixelRatio(devicePixelRatioF());
        picture_.fill(Qt::transparent);
        QPainter painter(&picture_);
        paint_game(painter);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, picture_);
    paint_tile(painter, rect(), Qt::transparent, theme().line);
    if (points_.size() > 1) {
        const int x = std::clamp(qRound(place_of(cursor_).x()), 4, std::max(width() - 4, 4));
        painter.fillRect(x - 1, 1, 2, height() - 2, dark_theme().accent.darker(115));
    }
}

void ChanceGraph::changeEvent(QEvent* /*event*/) {
    picture_ = {};
}

void ChanceGraph::paint_game(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath frame;
    frame.addRoundedRect(rect(), corner_radius, corner_radius);
    painter.fillPath(frame, theme().raised);

    QPolygonF curve;
    for (std::size_t plies = 0; plies < points_.size() && points_[plies].chance; ++plies) {
        curve << place_of(plies);
    }
    if (points_.size() < 2) {
        painter.setFont(font_for(Type::small));
        painter.setPen(theme().muted);
        painter.drawText(rect(), Qt::AlignCenter, tr("The coach's graph of the game comes here."));
    }
    if (curve.size() < 2) {
        paint_times(painter);
        return;
    }
    for (const auto& [edge, ink] : {std::pair(0, black_ink), std::pair(height(), white_ink)}) {
        QPainterPath share;
        share.addPolygon(
            curve + QPolygonF(QList<QPointF>{{curve.back().x(), qreal(edge)}, {0, qreal(edge)}}));
        painter.fillPath(share.intersected(frame), QColor(ink));
    }
    painter.setClipPath(frame);
    paint_times(painter);
    painter.setPen(QColor(128, 128, 128, 150));
    const int level = height() / 2;
    painter.drawLine(QLineF(0, level + 0.5, width(), level + 0.5));
    const auto inside = [this](qreal x, qreal room) { return std::clamp(x, room, width() - room); };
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
