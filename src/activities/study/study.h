// The Review place, as a state machine like `play::Match`: a game under review, the engine's lines,
// and puzzles.
#pragma once

#include "activities/learn/task_runner.h"
#include "activities/play/demonstration.h"
#include "activities/study/browsing_task.h"
#include "activities/study/events.h"
#include "activities/study/practice.h"
#include "activities/study/puzzle_task.h"
#include "teaching/coach/summary.h"

namespace champion::study {

class Study {
public:
    static constexpr std::size_t lines_shown = 3;

    /// `engines` may search for a review at once.
    Study(Practice practice, std::size_t engines, Random random);

    Effects handle(const Event& event, Instant now, Day today);
    std::optional<Instant> next_wake() const;

    Page page() const { return page_; }
    const PuzzleTheme& theme() const { return theme_; }
    const Practice& practice() const { return practice_; }
    std::size_t mistakes_due() const { return practice_.mistakes_due(today_).size(); }

    const Notebook& notebook() const { return notebook_; }
    const coach::Review& review() const { return review_; }
    bool is_reviewing() const { return !is_stopped_ && !review_.is_finished(); }

    /// Whether the board shows the game, and no puzzle or demonstration.
    bool is_browsing() const { return !demonstration_ && challenge() == nullptr; }
    bool is_solving() const { return challenge() != nullptr; }
    bool is_waiting() const { return runner_.task().is_asking(); }
    bool can_step(play::event::Step step) const;

    /// The engine's best lines from the position that is being browsed, if they are wanted.
    std::span<const uci::Info> lines() const;
    bool shows_lines() const { return shows_lines_; }

    /// Of the position that is being browsed, on the judge's own scale.
    std::optional<uci::Score> score() const;

    const Line& line() const { return runner_.task().line(); }
    Color seen_by() const { return runner_.task().seen_by(); }
    std::optional<Square> promotion_square() const { return runner_.promotion_square(); }
    board::BoardState board_state() const;
    std::optional<play::Card> card() const {
        return demonstration_ ? demonstration_->card() : runner_.card();
    }

private:
    static constexpr int most_faults = 3; // Of the review's engines, before it stops.

    // study.cpp: routing.
    void on(const auto& event);
    void on(Page page);
    void on(play::event::Cancel cancel);
    void on(play::event::Wake wake);
    void on(play::event::Pause /*unused*/) { is_paused_ = true; }
    void on(play::event::Resume /*unused*/) { is_paused_ = false; }
    void on(play::Offer offer);
    void on(const uci::Answer& answer);
    void on(const uci::Fault& fault);
    PuzzleTask* challenge() const { return dynamic_cast<PuzzleTask*>(&runner_.task()); }
    void take_up(std::unique_ptr<learn::Task> task);

    // study_game.cpp: going through the game.
    void on(const event::Open& open);
    void on(const play::event::Prefer& prefer);
    void on(play::event::AskBriefing /*unused*/);
    void start_review();
    coach::Pupil pupil() const;
    void on(event::GoTo go);
    void on(const event::Comment& comment);
    void on(play::event::Step step);
    void on(play::event::LookAt look);
    const coach::Appraisal* viewed_appraisal() const;
    bool is_users_move(std::size_t ply) const;

    /// The better move is kept from the user until they have tried to find it, or asked for it.
    bool hides_solution() const;
    const coach::Remark& viewed_remark() const;
    std::optional<std::size_t> next_mistake() const;
    std::optional<play::Card> card_on_game() const;
    play::Card card_on_move(const coach::Appraisal& appraisal) const;
    play::Card summary_card() const;
    void retry();
    void keep_notes();

    // study_engines.cpp: the review's searches, and the lines.
    void on(event::ShowLines show) { shows_lines_ = show.shown; }
    void on(event::StopReview /*unused*/) { is_stopped_ = true; }
    void on(const event::Reviewed& reviewed);
    void on(const uci::Thought& thought);
    void disband();
    void keep_briefing_going();
    void keep_review_going();
    void keep_lines_going();

    // study_puzzles.cpp
    void on(const PuzzleTheme& theme);
    void on(const event::PuzzlesFetched& fetched);
    void serve_puzzle();
    void pose(const Puzzle& puzzle);
    void note_outcome();

    learn::TaskContext world_;
    Day today_;
    Practice practice_;
    Page page_ = Page::game;
    bool is_paused_ = false;

    play::event::Prefer preferred_;
    std::string judge_; // The one that is preferred, unless it has failed.
    bool wants_more_ = false;

    event::Open opened_{};
    Notebook notebook_;
    bool has_browsed_ = false;
    std::set<std::size_t> revealed_; // By the length of the game after the mistake.
    coach::Review review_{Line(), Variant::standard};
    std::uint64_t games_opened_ = 0;
    std::uint64_t inquiries_ = 0;
    std::vector<bool> busy_; // For each of the review's engines.
    bool has_crew_ = false;
    bool is_stopped_ = false;
    int faults_ = 0;

    struct Brief {
        Line game;
        coach::Inquiry inquiry;
        std::optional<coach::Briefing> briefing;
    };
    std::optional<Brief> brief_;

    bool shows_lines_ = false;
    std::optional<uci::Request> analysed_;
    std::vector<uci::Info> lines_;

    PuzzleTheme theme_;
    std::uint64_t fetches_ = 0;
    std::optional<Puzzle> unanswered_; // It is posed again after a visit to another page.

    learn::TaskRunner runner_;
    std::optional<play::Demonstration> demonstration_;
    Effects effects_; // Only while an event is being handled.
};

} // namespace champion::study
