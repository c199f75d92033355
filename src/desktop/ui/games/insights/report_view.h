// The body of Insights: the advice, and under it the comparisons, the chart and the openings.
#pragma once

#include "desktop/ui/games/insights/advice_card.h"
#include "desktop/ui/games/insights/comparison_table.h"
#include "desktop/ui/games/insights/opening_table.h"
#include "desktop/ui/games/insights/trend_view.h"
#include "teaching/insights/report.h"

#include <QScrollArea>

namespace champion::ui {

class ReportView : public QScrollArea {
    Q_OBJECT

public:
    ReportView();

    void show_report(const insights::Report& report, bool is_users, MoveStyle style,
                     const QString& obstacle);

signals:
    // Each gives a place in the report's own lists.
    void training_wanted(std::size_t advice);
    void games_wanted(std::size_t advice);
    void opening_wanted(std::size_t opening, bool only_its_slip);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    std::array<AdviceCard*, 3> advice_;
    ComparisonTable* skills_ = new ComparisonTable;
    TrendView* trends_ = new TrendView;
    OpeningTable* openings_ = new OpeningTable;
    ComparisonTable* allowed_ = new ComparisonTable;
    ComparisonTable* missed_ = new ComparisonTable;
    ComparisonTable* clock_ = new ComparisonTable(ComparisonTable::Figures::under_rows);
    QLabel* method_;
    std::vector<QBoxLayout*> rows_; // In a narrow window they become columns.
};

} // namespace champion::ui
