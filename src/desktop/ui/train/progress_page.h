// The page of Train with the user's ratings, and the history of their puzzles.
#pragma once

#include "desktop/ui/train/train_page.h"
#include "desktop/ui/widgets/choice_list.h"
#include "desktop/ui/widgets/controls.h"
#include "desktop/ui/widgets/figure_tile.h"
#include "desktop/ui/widgets/line_chart.h"

namespace champion::ui {

struct CommandContext;

class ProgressPage : public TrainPage {
    Q_DECLARE_TR_FUNCTIONS(ProgressPage)

public:
    explicit ProgressPage(const CommandContext& context);

    void refresh() override;
    Behaviour main_action() const override;

private:
    void show_figures();
    void show_chart();
    std::vector<LineChart::Point> accuracies() const;
    std::vector<ChoiceList::Row> theme_rows() const;
    std::vector<ChoiceList::Row> missed_rows() const;

    const CommandContext& context_;
    FigureTile* rating_ = new FigureTile;
    FigureTile* accuracy_ = new FigureTile;
    FigureTile* puzzles_ = new FigureTile;
    Segments* charts_;
    LineChart* chart_ = new LineChart;
    Segments* lists_;
    ChoiceList* list_;
};

} // namespace champion::ui
