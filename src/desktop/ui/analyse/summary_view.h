// What a review comes to: both sides' accuracy, the graph, and the moments that decided the game.
#pragma once

#include "desktop/services/analyse_host.h"
#include "desktop/ui/analyse/chance_graph.h"
#include "desktop/ui/widgets/controls.h"
#include "desktop/ui/widgets/figure_tile.h"

class QProgressBar;
class QPushButton;

namespace champion::ui {

class SummaryView : public QWidget {
    Q_OBJECT

public:
    explicit SummaryView(services::AnalyseHost& host);

    void refresh(MoveStyle style);

private:
    QWidget* make_progress_row();
    QWidget* make_moments_row();
    void show_side(Color side);

    services::AnalyseHost& host_;
    ByColor<FigureTile*> sides_{new FigureTile, new FigureTile};
    ChanceGraph* graph_ = new ChanceGraph;
    QLabel* judge_ = plain_label({}, Type::small);
    QProgressBar* progress_;
    std::array<QPushButton*, 3> moments_{};
    QWidget* progress_row_;
    QWidget* moments_row_;
};

} // namespace champion::ui
