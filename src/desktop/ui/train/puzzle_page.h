// The page of Train on which the theme of the puzzles is chosen, and more are imported.
#pragma once

#include "desktop/services/train_host.h"
#include "desktop/ui/widgets/figure_tile.h"

class QListWidget;
class QProgressBar;

namespace champion::ui {

class CommandBar;

class PuzzlePage : public QWidget {
    Q_OBJECT

public:
    PuzzlePage(services::TrainHost& host, const CommandBar& commands);

    void refresh();

private:
    services::TrainHost& host_;
    std::vector<train::PuzzleTheme> themes_;
    FigureTile* rating_ = new FigureTile;
    FigureTile* mistakes_ = new FigureTile;
    QListWidget* list_;
    QProgressBar* progress_;
    QWidget* import_button_;
    QWidget* import_row_ = nullptr;
};

} // namespace champion::ui
