// What a review comes to: both sides' accuracy, and the moments that decided the game.
#pragma once

#include "desktop/services/analyse_host.h"
#include "desktop/ui/widgets/controls.h"
#include "desktop/ui/widgets/elided_label.h"
#include "desktop/ui/widgets/figure_tile.h"

class QCheckBox;
class QProgressBar;
class QPushButton;

namespace champion::ui {

class SummaryView : public QWidget {
    Q_OBJECT

public:
    SummaryView(services::AnalyseHost& host, services::SettingsStore& settings);

    void refresh();

private:
    QWidget* make_progress_row();
    QWidget* make_moments_row();
    void show_side(Color side);

    services::AnalyseHost& host_;
    ByColor<FigureTile*> sides_{new FigureTile, new FigureTile};
    const services::SettingsStore& settings_;
    QCheckBox* wants_notes_;
    ElidedLabel* judge_ = new ElidedLabel(Type::small);
    QPushButton* deeper_;
    QProgressBar* progress_;
    std::array<QPushButton*, 3> moments_{};
    QWidget* progress_row_;
    QWidget* moments_row_;
};

} // namespace champion::ui
