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
    /// While a game is being entered, its review waits for a pause of this length.
    static constexpr Duration review_delay = 1500ms;

    /// `engines` may search for a review at once.
    explicit AnalysisBoard(std::size_t engines);
    AnalysisBoard(const AnalysisBoard&) = delete;
    AnalysisBoard& operator=(const AnalysisBoard&) = delete;
    ~AnalysisBoard() = default;

    Effects handle(const Event& event, Instant now);
    std::optional<Instant> next_wake() const;

    const Notebook& notebook() const { return notebook_; }
    const Folds& folds() const { return folds_; }
    const ReviewTour& tour() const { return tour_; }
    const EngineLines& lines() const { return lines_; }
    const coach::Review& review() const { return reviewer_.review(); }
    bool is_reviewing() const { return wants_review() && reviewer_.is_reviewing(); }

    /// It changes whenever the notebook's game does.
    std::uint64_t revision() const { return revision_; }

    /// Whether that is the game which was opened, though it may have ended since.
    bool holds(const GameRef& game) const;

    /// Whether the board shows the game, and no demonstration or mistake that is being tried again.
    bool is_browsing() const { return !demonstration_ && !is_solving(); }
    bool is_solving() const { return retry_ != nullptr; }
    bool can_step(input::Step step) const;

    struct Evaluation {
        analysis::Score score; ///< For the side to move, as its engine gives it.
        double scale;          ///< What brings it to the usual scale.
    };
    std::optional<Evaluation> evaluation() const;

    /// The user's "!" or "?" for the move on the board, or else the coach's.
    std::optional<std::uint8_t> verdict() const;

    const Line& line() const { return runner_.task().line(); }
    Color seen_by() const {
        return is_flipped_ ? ~runner_.task().seen_by() : runner_.task().seen_by();
    }
    std::optional<Square> promotion_square() const { return runner_.promotion_square(); }
    board::BoardState board_state() const;

    /// A refusal or a piece of news, which shows beside the coach's card until the user goes on.
    const std::optional<Card>& notice() const { return runner_.notice(); }
    Card coachs_card() const;
    Card card() const { return notice() ? *notice() : coachs_card(); }

private:
    void route(const Event& event);
    void open(const GameRef& game);
    void prefer(const input::Prefer& prefer);
    void press(const Button& button);
    void type(const input::TypeMove& typed);
    void apply(const Edit& edit);
    void look_at(NodeId node);
    void go_to(std::size_t ply);
    void step(input::Step step);
    void cancel();
    void retry();
    void hear(const uci::Fault& fault);
    void settle();
    bool wants_review() const { return preferred_.preferences.wants_coach_notes; }

    Effects effects_; // Only while an event is being handled.
    TaskContext context_;
    input::Prefer preferred_;
    bool is_paused_ = false;
    bool is_flipped_ = false;
    bool is_coach_shown_ = true;
    GameRef opened_;
    std::uint64_t revision_ = 0;
    Notebook notebook_;
    Folds folds_;
    Reviewer reviewer_;
    ReviewTour tour_{notebook_, reviewer_, preferred_};
    EngineLines lines_{context_};
    std::vector<Move> preview_;
    TaskRunner runner_;
    PuzzleTask* retry_ = nullptr; // The runner's task, unless the game is being browsed.
    std::optional<Demonstration> demonstration_;
};

} // namespace champion::analyse
