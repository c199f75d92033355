// The page of Train that shows how the user is getting on, and what to work at next.
#pragma once

#include "activities/learn/course.h"
#include "activities/train/trainer.h"
#include "desktop/services/settings_store.h"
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
    /// The course is asked for only when the page is shown, since that reads the whole guide.
    ProgressPage(const train::Trainer& trainer, const services::SettingsStore& settings,
                 std::function<const learn::Course&()> course);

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
    const schedule::Practice& practice() const { return trainer_.practice(); }

    const train::Trainer& trainer_;
    const services::SettingsStore& settings_;
    std::function<const learn::Course&()> course_;
    FigureTile* rating_ = new FigureTile;
    FigureTile* accuracy_ = new FigureTile;
    FigureTile* puzzles_ = new FigureTile;
    AccuracyChart* chart_ = new AccuracyChart;
    QLabel* costs_caption_;
    std::array<CostRow, 5> costs_{};
    CardView* next_ = new CardView;
};

} // namespace champion::ui
