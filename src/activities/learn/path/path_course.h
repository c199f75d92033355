// The user's way along the path, as a state machine: the overview, the steps of a unit, the game
// that ends a stage, and the placement test.
#pragma once

#include "activities/common/tasks/task_runner.h"
#include "activities/learn/path/sheet.h"
#include "activities/learn/path/step_task.h"
#include "teaching/path/placement.h"
#include "teaching/path/progress.h"

namespace champion::learn {

namespace event {

/// Goes to the overview, at that stage or else at the one that is next.
struct ShowStage {
    std::optional<std::size_t> stage;
};
/// Begins a unit or a stage's game, or goes on where it was left. With no id it is the next one.
struct TakeUp {
    std::string id;
    bool is_detour = false; ///< It does not move the user's place on the path.
};
struct BeginPlacement {};

/// Any game against our engine has ended.
struct GameEnded {
    int level;
    double score; ///< The user's: 1, 0.5 or 0.
};

} // namespace event

using PathEvent =
    std::variant<event::ShowStage, input::Prefer, event::TakeUp, event::BeginPlacement,
                 event::GameEnded, input::MovePiece, input::TypeMove, input::Promote, input::Cancel,
                 input::Step, input::Notify, input::Wake, Button, uci::Answer, uci::Fault>;

class PathCourse {
public:
    PathCourse(const path::Path& path, path::Progress progress, Random random);

    output::Effects handle(const PathEvent& event, Instant now);
    std::optional<Instant> next_wake() const { return runner_.task().next_wake(); }

    const path::Path& path() const { return path_; }
    const path::Progress& progress() const { return progress_; }

    std::optional<path::Stop> next_stop() const {
        return path::next_stop(path_, progress_, rating_);
    }

    /// The one that the overview shows, or that the user is working on.
    std::size_t stage() const { return stop_.stage; }

    /// Of that stage. Its game is not counted.
    std::size_t units_left() const;

    /// Empty while the overview is showing.
    std::optional<Sheet> sheet() const;

    /// What interrupts the overview or the step, such as an illegal move.
    const std::optional<Card>& notice() const { return runner_.notice(); }

    bool is_waiting() const { return runner_.task().is_asking(); }
    const Line& line() const { return runner_.task().line(); }
    Color seen_by() const { return runner_.task().seen_by(); }
    std::optional<Square> promotion_square() const { return runner_.promotion_square(); }
    board::BoardState board_state() const { return runner_.board_state(); }

private:
    enum class Page : std::uint8_t { overview, step, finished, game, placement, placed };

    void on(event::ShowStage show);
    void on(const event::TakeUp& wanted);
    void on(event::BeginPlacement /*unused*/);
    void on(event::GameEnded game);
    void on(const input::Prefer& prefer);
    void on(input::Step /*step*/) {}
    void on(const Button& button);
    void on(const auto& event) { runner_.on(event); }

    void rest_at(Page page);
    void pose(const path::Step& step, Page page);
    void finish_step();
    void answer_question();
    Sheet step_sheet() const;
    Sheet finished_sheet() const;
    Message trail() const;

    const path::Path& path_;
    path::Progress progress_;
    int rating_ = 0; // The user's, if it is known.
    TaskContext world_;
    TaskRunner runner_;
    const StepTask* step_ = nullptr; // The task on the board, if it is one.
    Page page_ = Page::overview;
    path::Stop stop_;
    std::set<std::size_t> steps_helped_; // Since the unit was last taken up.
    std::size_t steps_clean_ = 0;        // In the unit that has just been finished.
    int stars_won_ = 0;
    std::optional<path::PlacementTest> placement_;
};

} // namespace champion::learn
