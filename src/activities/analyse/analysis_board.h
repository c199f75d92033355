// The Analyse place, as a state machine like `play::Match`: any game, with the coach's review, the
// engine's lines and the user's own notes.
#pragma once

#include "activities/analyse/browsing_task.h"
#include "activities/analyse/engine_lines.h"
#include "activities/analyse/review_tour.h"
#include "activities/common/demonstration.h"
#include "activities/common/tasks/puzzle_task.h"
#include "activities/common/tasks/task_runner.h"

namespace champion::analyse {

class AnalysisBoard {
public:
    /// `engines` may search for a review at once.
    explicit AnalysisBoard(std::size_t engines);
    AnalysisBoard(const AnalysisBoard&) = delete;
    AnalysisBoard& operator=(const AnalysisBoard&) = delete;
    ~AnalysisBoard() = default;

    Effects handle(const Event& event, Instant now);
    std::optional<Instant> next_wake() const;

    const Notebook& notebook() const { return notebook_; }
    const coach::Review& review() const { return reviewer_.review(); }
    bool is_reviewing() const { return reviewer_.is_reviewing(); }

    /// Whether the board shows the game, and no demonstration or mistake that is being tried again.
    bool is_browsing() const { return !demonstration_ && !is_solving(); }
    bool is_solving() const { return retry_ != nullptr; }
    bool can_step(input::Step step) const;

    /// The engine's best lines from the position that is being browsed, if they are wanted.
    std::span<const analysis::Info> lines() const;
    bool shows_lines() const { return lines_.are_shown(); }

    /// Of the position that is being browsed, on the judge's own scale.
    std::optional<analysis::Score> score() const;

    const Line& line() const { return runner_.task().line(); }
    Color seen_by() const { return runner_.task().seen_by(); }
    std::optional<Square> promotion_square() const { return runner_.promotion_square(); }
    board::BoardState board_state() const;
    std::optional<Card> card() const;

private:
    void route(const Event& event);
    void open(const event::Open& open);
    void prefer(const input::Prefer& prefer);
    void press(const Button& button);
    void look_at(NodeId node);
    void go_to(std::size_t ply);
    void step(input::Step step);
    void cancel();
    void retry();
    void settle();
    coach::Pupil pupil() const;

    Effects effects_; // Only while an event is being handled.
    TaskContext context_;
    input::Prefer preferred_;
    bool is_paused_ = false;
    GameRef game_;
    std::string notes_id_;
    Notebook notebook_;
    Reviewer reviewer_;
    ReviewTour tour_{game_, notebook_, reviewer_, preferred_};
    EngineLines lines_{context_};
    TaskRunner runner_;
    PuzzleTask* retry_ = nullptr; // The runner's task, unless the game is being browsed.
    std::optional<Demonstration> demonstration_;
};

} // namespace champion::analyse
