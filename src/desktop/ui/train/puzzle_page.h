// The strip above a puzzle: the menu of themes, the user's rating, and any import of more puzzles.
#pragma once

#include "desktop/ui/train/train_page.h"

#include <QCoreApplication>

class QComboBox;
class QLabel;
class QProgressBar;

namespace champion::ui {

class CommandBar;

class PuzzlePage : public TrainPage {
    Q_DECLARE_TR_FUNCTIONS(PuzzlePage)

public:
    PuzzlePage(services::TrainHost& host, const CommandBar& commands);

    void refresh() override;

private:
    std::vector<train::PuzzleTheme> themes_;
    QComboBox* menu_;
    QLabel* rating_;
    QProgressBar* progress_;
    QWidget* import_row_ = nullptr;
};

} // namespace champion::ui
