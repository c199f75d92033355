// The side panel of Train: puzzles, and the user's progress.
#pragma once

#include "desktop/ui/shell/tutoring_place.h"
#include "desktop/ui/train/progress_page.h"
#include "desktop/ui/train/puzzle_page.h"
#include "desktop/ui/widgets/controls.h"

namespace champion::ui {

class TrainPanel : public TutoringPlace {
    Q_OBJECT

public:
    TrainPanel(services::TrainHost& host, ProgressPage* progress, BoardWidget& board,
               const CommandBar& commands);

    PlaceView view() const override;
    void refresh() override;
    int width_within(int window) const override { return std::clamp(window * 7 / 20, 400, 560); }
    bool can_step(input::Step step) const override { return host_.trainer().can_step(step); }
    void set_in_view(bool is_in_view) override;

private:
    void send(const Input& input) override;

    services::TrainHost& host_;
    Segments* pages_;
    PuzzlePage* puzzles_;
    ProgressPage* progress_;
};

} // namespace champion::ui
