// The side panel of Review: a game with the coach's verdicts, puzzles, and the user's progress.
#pragma once

#include "desktop/ui/analyse/evaluation_bar.h"
#include "desktop/ui/analyse/game_page.h"
#include "desktop/ui/shell/tutoring_place.h"
#include "desktop/ui/train/progress_page.h"
#include "desktop/ui/train/puzzle_page.h"
#include "desktop/ui/widgets/controls.h"

namespace champion::ui {

class ReviewPanel : public TutoringPlace {
    Q_OBJECT

public:
    ReviewPanel(services::Services& services, BoardWidget& board, const CommandBar& commands);

    /// The page of the game takes up the one that is being played.
    void turn_to(study::Page page);

    PlaceView view() const override;
    void refresh() override;
    int width_within(int window) const override { return std::clamp(window * 7 / 20, 400, 560); }
    bool can_step(play::event::Step step) const override { return study().can_step(step); }
    void set_in_view(bool is_in_view) override;

private:
    const study::Study& study() const { return host_.study(); }
    void send(const Input& input) override;
    void open_present_game();
    void connect_parts();

    services::Services& services_;
    services::StudyHost& host_;
    Segments* pages_;
    EvaluationBar* bar_ = new EvaluationBar;
    GamePage* game_;
    PuzzlePage* puzzles_;
    ProgressPage* progress_;
};

} // namespace champion::ui
