// The user's accuracy in their recent games, a column for each.
#pragma once

#include "teaching/schedule/practice.h"

#include <QWidget>

namespace champion::ui {

class AccuracyChart : public QWidget {
    Q_OBJECT

public:
    AccuracyChart();

    void show_games(std::vector<schedule::GameReport> games);
    QSize sizeHint() const override { return {200, 112}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<schedule::GameReport> games_;
};

} // namespace champion::ui
