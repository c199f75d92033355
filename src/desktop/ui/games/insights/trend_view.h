// The chart in Insights, with a menu of the figures that it can follow.
#pragma once

#include "desktop/ui/widgets/line_chart.h"
#include "desktop/ui/widgets/tile.h"
#include "teaching/insights/trends.h"

class QComboBox;
class QLabel;

namespace champion::ui {

class TrendView : public Tile {
    Q_DECLARE_TR_FUNCTIONS(TrendView)

public:
    TrendView();

    void show_trends(std::vector<insights::Trend> trends);

private:
    void show_chosen();

    std::vector<insights::Trend> trends_;
    QComboBox* menu_;
    QLabel* meaning_;
    LineChart* chart_ = new LineChart;
};

} // namespace champion::ui
