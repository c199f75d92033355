// The page of Review that shows how the user is getting on, and what to work at next.
#pragma once

#include "desktop/services/services.h"
#include "desktop/ui/train/accuracy_chart.h"
#include "desktop/ui/widgets/card_view.h"
#include "desktop/ui/widgets/figure_tile.h"

class QGridLayout;
class QProgressBar;
class QPushButton;

namespace champion::ui {

class ProgressPage : public QWidget {
    Q_OBJECT

public:
    explicit ProgressPage(services::Services& services);

    void refresh();

signals:
    void lesson_wanted(const QString& id);

private:
    struct CostRow {
        QPushButton* name;
        QProgressBar* bar;
        QLabel* figure;
    };

    QLayout* make_costs();
    void show_costs();
    void show_next_lesson();
    const study::Practice& practice() const { return services_.study().study().practice(); }

    services::Services& services_;
    FigureTile* rating_ = new FigureTile;
    FigureTile* accuracy_ = new FigureTile;
    FigureTile* puzzles_ = new FigureTile;
    AccuracyChart* chart_ = new AccuracyChart;
    QLabel* costs_caption_;
    std::array<CostRow, 5> costs_{};
    CardView* next_ = new CardView;
};

} // namespace champion::ui
