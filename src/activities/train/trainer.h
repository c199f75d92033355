// The Train place, as a state machine like `play::Match`. It decides which task is on the board:
// the next of today's plan, a puzzle, a repertoire or a game to play again.
#pragma once

#include "activities/common/demonstration.h"
#include "activities/common/tasks/task_runner.h"
#include "activities/train/puzzle_source.h"
#include "teaching/schedule/plan.h"

namespace champion::train {

class BuilderTask;

class Trainer {
public:
    Trainer(schedule::Practice practice, Random random);
    Trainer(const Trainer&) = delete;
    Trainer& operator=(const Trainer&) = delete;
    ~Trainer() = default;

    Effects handle(const Event& event, Instant now, schedule::Day today);
    std::optional<Instant> next_wake() const;

    Page page() const { return page_; }
    const TrainContext& context() const { return context_; }
    const schedule::Practice& practice() const { return context_.practice; }
    schedule::Plan plan() const {
        return plan_for(context_.practice, context_.material, context_.today);
    }

    /// The one of the plan that the task belongs to.
    std::optional<schedule::Part> part() const { return part_; }
    const PuzzleTheme& theme() const { return puzzles_.theme(); }

    /// Of the repertoire that is open.
    Color side() const { return side_; }

    /// Null unless a repertoire is being built.
    const BuilderTask* builder() const { return builder_; }

    /// What the user is to do. It is empty while the board is idle, and while a repertoire is
    /// built.
    Message title() const { return runner_.task().title(); }

    bool can_step(input::Step step) const;
    const Line& line() const { return runner_.task().line(); }
    Color seen_by() const { return runner_.task().seen_by(); }
    std::optional<Square> promotion_square() const { return runner_.promotion_square(); }

    board::BoardState board_state() const {
        return demonstration_ ? demonstration_->board_state() : runner_.board_state();
    }
    std::optional<Card> card() const;

private:
    /// A task that waits on its page while the user is on another.
    struct Parked {
        std::unique_ptr<Task> task;
        std::optional<schedule::Part> part;
        BuilderTask* builder = nullptr;
    };

    void on(Page page);
    void on(const PuzzleTheme& theme);
    void on(const schedule::FromGames& material) { context_.material.games = material; }
    void on(const event::PuzzlesFetched& fetched);
    void on(const event::GameReviewed& game);
    void on(const event::GuideRead& read);
    void on(const event::RepertoireRead& read);
    void on(const event::RepertoireSurveyed& surveyed);
    void on(event::FollowPlan follow);
    void on(const event::Focus& focus);
    void on(const event::PlayAgain& again);
    void on(const event::OpenRepertoire& open);
    void on(const event::AddLines& more);
    void on(const event::WriteNote& note);
    void on(event::Drill drill);
    void on(event::Audit audit);
    void on(event::Leave leave);
    void on(Move move);
    void on(input::Step step);
    void on(const input::Prefer& prefer);
    void on(input::Wake wake);
    void on(const Button& button);
    void on(const uci::Answer& answer) { runner_.on(answer); }

    /// Moves, notices and faults are the task's.
    void on(const auto& event) {
        demonstration_.reset();
        runner_.on(event);
    }

    void turn_to(Page page);
    void go_on();
    void serve(const PuzzleSource::Choice& choice);
    void take_up(std::unique_ptr<Task> task);

    TrainContext context_;
    Page page_ = Page::today;
    std::optional<schedule::Part> part_;
    PuzzleSource puzzles_;
    std::optional<puzzles::PuzzleRequest> request_; // While it is being fetched.
    std::uint64_t fetches_ = 0;
    std::vector<schedule::Replay> replays_; // Those that are to follow.
    Color side_ = Color::white;
    Line drilled_from_; // Only the lines through its last position are drilled.
    TaskRunner runner_;
    BuilderTask* builder_ = nullptr; // The runner's task, if it is one.
    std::optional<Demonstration> demonstration_;
    std::map<Page, Parked> parked_;
};

} // namespace champion::train
