// The page of Analyse on which a game is gone through and analysed.
#pragma once

#include "desktop/ui/analyse/summary_view.h"
#include "desktop/ui/widgets/move_list_view.h"

class QLineEdit;

namespace champion::ui {

class CommandBar;

class GamePage : public QWidget {
    Q_OBJECT

public:
    GamePage(services::AnalyseHost& host, const CommandBar& commands);

    void refresh(MoveStyle style);

signals:
    void comment_done();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* make_sheet(const CommandBar& commands);
    void show_lines(MoveStyle style);

    services::AnalyseHost& host_;
    SummaryView* summary_;
    MoveListView* moves_ = new MoveListView;
    std::array<QPushButton*, analyse::EngineLines::most> lines_{};
    QLineEdit* comment_;
    QWidget* sheet_;
};

} // namespace champion::ui
