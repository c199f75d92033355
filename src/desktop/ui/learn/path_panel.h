// The side panel of the path: its overview, or the step that is on the board.
#pragma once

#include "desktop/ui/learn/path_overview.h"
#include "desktop/ui/learn/sheet_view.h"
#include "desktop/ui/shell/tutoring_place.h"

namespace champion::ui {

class PathPanel : public TutoringPlace {
    Q_OBJECT

public:
    PathPanel(services::PathHost& host, BoardWidget& board);

    PlaceView view() const override;
    void refresh() override;
    bool take_key(const QKeyEvent& key) override;

signals:
    void guide_wanted();
    void stage_game_wanted(int level);

private:
    const learn::PathCourse& course() const { return host_.course(); }
    void send(const Input& input) override;
    void take_enter() override;

    services::PathHost& host_;
    QWidget* tabs_;
    PathOverview* overview_;
    SheetView* sheet_;
    QProgressBar* table_progress_;
};

/// The two halves of Learn. The one that is not showing calls `go_to_other`.
QWidget* learn_tabs(bool is_on_path, const std::function<void()>& go_to_other);

} // namespace champion::ui
