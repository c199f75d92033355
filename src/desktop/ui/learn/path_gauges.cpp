#include "desktop/ui/learn/path_gauges.h"

#include "desktop/ui/widgets/theme.h"
#include "graphics/view/star.h"
#include "teaching/path/progress.h"

#include <QPainter>

namespace champion::ui {

void StepBar::show_steps(std::size_t done, std::size_t steps, const std::set<std::size_t>& helped) {
    helped_ = helped;
    done_ = done;
    steps_ = steps;
    update();
}

void StepBar::paintEvent(QPaintEvent* /*event*/) {
    constexpr double between = 3;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t step = 0; step < steps_; ++step) {
        const double pitch = (width() + between) / static_cast<double>(steps_);
        const double thickness = step <= done_ ? 7 : 4;
        const QColor reached = step < done_ ? theme().advice : theme().accent;
        const bool is_hollow = helped_.contains(step);
        painter.setPen(is_hollow ? QPen(theme().muted) : Qt::NoPen);
        painter.setBrush(is_hollow ? QBrush() : QBrush(step <= done_ ? reached : theme().selected));
        painter.drawRoundedRect(QRectF(static_cast<double>(step) * pitch,
                                       (height() - thickness) / 2, pitch - between, thickness),
                                thickness / 2, thickness / 2);
    }
}

void StarRow::show_stars(int stars) {
    stars_ = stars;
    setVisible(stars > 0);
    setAccessibleName(tr("Stars: %1 of %2").arg(stars).arg(path::most_stars));
    update();
}

void StarRow::paintEvent(QPaintEvent* /*event*/) {
    constexpr QColor gold(255, 200, 40);
    const double radius = height() * 0.44;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int star = 0; star < path::most_stars; ++star) {
        painter.setPen(QPen(star < stars_ ? theme().accent : theme().muted, 2, Qt::SolidLine,
                            Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(star < stars_ ? QBrush(gold) : QBrush());
        painter.drawPolygon(
            view::star_outline(radius).translated(radius * (1.05 + 2.2 * star), height() * 0.54));
    }
}

} // namespace champion::ui
