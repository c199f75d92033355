// The Train place, as a state machine like `play::Match`. It serves the user's own mistakes as they
// fall due, and other puzzles by theme and rating.
#pragma once

#include "activities/common/demonstration.h"
#include "activities/common/tasks/puzzle_task.h"
#include "activities/common/tasks/task_runner.h"
#include "activities/train/events.h"
#include "teaching/schedule/practice.h"

namespace champion::train {

class Trainer {
public:
    Trainer(schedule::Practice practice, Random random);
    Trainer(const Trainer&) = delete;
    Trainer& operator=(const Trainer&) = delete;
    ~Trainer() = default;

    Effects handle(const Event& event, Instant now, schedule::Day today);
    std::optional<Instant> next_wake() const;

    Page page() const { return page_; }
    const PuzzleTheme& theme() const { return theme_; }
    const schedule::Practice& practice() const { return practice_; }
    std::size_t mistakes_due() const { return practice_.mistakes_due(today_).size(); }
    bool is_solving() const { return puzzle_ != nullptr; }
    bool can_step(input::Step step) const {
        return demonstration_ && demonstration_->can_step(direction_of(step));
    }

    const Line& line() const { return runner_.task().line(); }
    Color seen_by() const { return runner_.task().seen_by(); }
    std::optional<Square> promotion_square() const { return runner_.promotion_square(); }
    board::BoardState board_state() const {
        return demonstration_ ? demonstration_->board_state() : runner_.board_state();
    }
    std::optional<Card> card() const {
        return demonstration_ ? demonstration_->card() : runner_.card();
    }

private:
    void route(const Event& event);
    void turn_to(Page page);
    void press(const Button& button);
    void step(input::Step step);
    void serve_puzzle();
    void choose_among(const event::PuzzlesFetched& fetched);
    void pose(const puzzles::Puzzle& puzzle);
    void take_up(const puzzles::Puzzle& puzzle, PuzzleTask::Terms terms);
    void clear_board();

    Effects effects_; // Only while an event is being handled.
    TaskContext context_;
    schedule::Day today_;
    schedule::Practice practice_;
    Page page_ = Page::puzzles;
    PuzzleTheme theme_;
    std::uint64_t fetches_ = 0;
    std::optional<puzzles::Puzzle> unanswered_; // It is posed again after a visit to another page.
    TaskRunner runner_;
    PuzzleTask* puzzle_ = nullptr; // The runner's task, unless the board is idle.
    std::optional<Demonstration> demonstration_;
};

} // namespace champion::train
