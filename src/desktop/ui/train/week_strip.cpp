#include "desktop/ui/train/week_strip.h"

#include "desktop/help/tinted_icon.h"
#include "desktop/ui/widgets/theme.h"

#include <QLocale>
#include <QPainter>

namespace champion::ui {

QDate date_of(schedule::Day day) {
    return QDate(1970, 1, 1).addDays(day.time_since_epoch().count());
}

WeekStrip::WeekStrip() {
    setFixedHeight(52);
    setAccessibleName(tr("The days on which you practised"));
}

void WeekStrip::show_week(const schedule::Practice& practice, schedule::Day today) {
    today_ = date_of(today);
    schedule::Day day = today - std::chrono::weeks(1);
    for (bool& was_practised : practised_) {
        was_practised = practice.days.contains(++day);
    }
    setToolTip(tr("Days with practice in the last week: %1. In all: %2.")
                   .arg(std::ranges::count(practised_, true))
                   .arg(practice.days.size()));
    setAccessibleDescription(toolTip());
    update();
}

void WeekStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font_for(Type::small));
    QRectF column(0, 0, width() / 7.0, height());
    QDate date = today_.addDays(-6);
    for (const bool was_practised : practised_) {
        const QRectF disc(qRound(column.center().x()) - 13, 3, 26, 26);
        painter.setPen(date == today_ ? QPen(theme().accent, 2) : Qt::NoPen);
        painter.setBrush(was_practised ? theme().advice : theme().line);
        painter.drawEllipse(disc);
        if (was_practised) {
            help::tinted_icon("check", theme().panel)
                .paint(&painter, disc.toRect().adjusted(5, 5, -5, -5));
        }
        painter.setPen(date == today_ ? theme().text : theme().muted);
        painter.drawText(column.adjusted(0, 33, 0, 0), Qt::AlignHCenter,
                         QLocale().dayName(date.dayOfWeek(), QLocale::ShortFormat));
        column.translate(column.width(), 0);
        date = date.addDays(1);
    }
}

} // namespace champion::ui
