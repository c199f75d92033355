#include "desktop/ui/widgets/line_chart.h"

#include "desktop/ui/widgets/theme.h"

#include <QLocale>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>
#include <algorithm>
#include <cmath>

namespace champion::ui {

LineChart::LineChart() {
    setMinimumHeight(84);
    setMouseTracking(true);
}

void LineChart::show_points(std::vector<Point> points, bool are_percentages,
                            const QString& otherwise) {
    points_ = std::move(points);
    are_percentages_ = are_percentages;
    otherwise_ = otherwise;
    QStringList figures;
    for (const Point& point : points_) {
        figures << words_for(point);
    }
    setAccessibleDescription(points_.size() < 2 ? otherwise : figures.join(", "));

    // The smallest round step with which three levels hold every point.
    const auto [low, high] = std::ranges::minmax_element(points_, {}, &Point::value);
    for (const double step :
         {0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 25.0, 50.0, 100.0, 200.0, 500.0, 1000.0, 2000.0}) {
        if (points_.empty() || (are_percentages && step < 5)) {
            continue;
        }
        step_ = step;
        const double grain = step < 10 || step == 25 ? step : step / 2;
        lowest_ = std::min(std::floor(low->value / grain) * grain,
                           are_percentages ? 100 - 2 * step : low->value);
        if (high->value <= lowest_ + 2 * step) {
            break;
        }
    }
    update();
}

QString LineChart::figure(double value) const {
    if (are_percentages_) {
        return tr("%1%").arg(qRound(value));
    }
    return value < 100 ? QLocale().toString(value, 'f', 1) : QString::number(qRound(value));
}

QString LineChart::words_for(const Point& point) const {
    return point.when.isEmpty() ? figure(point.value)
                                : tr("%1: %2").arg(point.when, figure(point.value));
}

QRectF LineChart::plot() const {
    return rect().marginsRemoved({40, 9, 6, 26});
}

void LineChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setFont(font_for(Type::small));
    painter.setPen(theme().muted);
    if (points_.size() < 2) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, otherwise_);
        return;
    }
    const QRectF area = plot();
    const auto y_of = [&](double value) {
        return area.bottom() - area.height() * (value - lowest_) / (2 * step_);
    };
    for (const double level : {lowest_, lowest_ + step_, lowest_ + 2 * step_}) {
        const qreal y = qRound(y_of(level));
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), theme().line);
        painter.drawText(QRectF(0, y - 8, area.left() - 6, 16), Qt::AlignRight | Qt::AlignVCenter,
                         figure(level));
    }
    const QRectF foot(area.left(), area.bottom() + 8, area.width(), 18);
    painter.drawText(foot, Qt::AlignLeft, words_for(points_.front()));
    painter.drawText(foot, Qt::AlignRight, words_for(points_.back()));

    QPolygonF line;
    const qreal spacing = area.width() / static_cast<qreal>(points_.size() - 1);
    for (const Point& point : points_) {
        line << QPointF(area.left() + spacing * static_cast<qreal>(line.size()), y_of(point.value));
    }
    QColor wash = theme().accent;
    wash.setAlpha(26);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(wash);
    painter.drawPolygon(QPolygonF(line) << area.bottomRight() << area.bottomLeft());
    painter.setPen(QPen(theme().accent, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    painter.setBrush(theme().accent);
    for (const QPointF point : spacing >= 16 ? line : QPolygonF{line.back()}) {
        painter.drawEllipse(point, 2, 2);
    }
}

void LineChart::mouseMoveEvent(QMouseEvent* event) {
    if (points_.size() >= 2) {
        const double share =
            std::clamp((event->position().x() - plot().left()) / plot().width(), 0.0, 1.0);
        const auto nearest =
            static_cast<std::size_t>(std::lround(share * static_cast<double>(points_.size() - 1)));
        QToolTip::showText(event->globalPosition().toPoint(), words_for(points_[nearest]), this);
    }
}

} // namespace champion::ui
