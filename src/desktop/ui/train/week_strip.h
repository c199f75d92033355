// The last seven days, with a tick on each that had any practice. It counts no streak.
#pragma once

#include "teaching/schedule/practice.h"

#include <QCoreApplication>
#include <QDate>
#include <QWidget>

namespace champion::ui {

QDate date_of(schedule::Day day);

class WeekStrip : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(WeekStrip)

public:
    WeekStrip();

    void show_week(const schedule::Practice& practice, schedule::Day today);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QDate today_;
    std::array<bool, 7> practised_{}; // Today is the last.
};

} // namespace champion::ui
