// The user's way through the guide, as a state machine like `play::Match`: the lesson that is open,
// and the task that is on the board.
#pragma once

#include "guide/guide.h"
#include "learn/task.h"

#include <memory>

namespace champion::learn {

namespace event {

struct OpenLesson {
    std::string id;
};
struct ShowPassage {
    std::size_t passage;
    std::size_t ply;
};
struct StartExercise {
    std::size_t index;
};
struct StartTrainer {
    std::size_t index;
    Color side = Color::white; ///< For an opening.
};
struct Define {
    std::string term;
};

} // namespace event

using Event =
    std::variant<event::OpenLesson, event::ShowPassage, event::StartExercise, event::StartTrainer,
                 event::Define, play::event::MovePiece, play::event::TypeMove, play::event::Promote,
                 play::event::Cancel, play::event::Step, play::event::Notify, play::event::Wake,
                 play::Offer, uci::Answer, uci::Fault>;

class Course {
public:
    Course(const guide::Guide& guide, Progress progress, Random random);

    play::Effects handle(const Event& event, Instant now);
    std::optional<Instant> next_wake() const { return task_->next_wake(); }

    const guide::Guide& guide() const { return guide_; }
    const Progress& progress() const { return world_.progress; }

    /// Null until one has been opened.
    const guide::Lesson* lesson() const { return lesson_; }

    /// What of the lesson is on the board, so that the text can mark it.
    std::optional<event::ShowPassage> shown_passage() const;
    std::optional<std::size_t> shown_exercise() const;

    bool can_step(play::event::Step step) const;
    bool is_waiting() const { return task_->is_asking(); }
    const Line& line() const { return task_->line(); }
    bool can_be_played_out() const;
    const Position& position() const { return task_->line().position(); }
    Color seen_by() const { return task_->seen_by(); }
    std::optional<Square> promotion_square() const;
    board::Tableau tableau() const;
    std::optional<play::Card> card() const { return notice_ ? notice_ : task_->card(); }

private:
    void on(const event::OpenLesson& open);
    void on(event::ShowPassage show);
    void on(event::StartExercise start);
    void on(event::StartTrainer start);
    void on(const event::Define& define);
    void on(play::event::MovePiece piece);
    void on(const play::event::TypeMove& typed);
    void on(play::event::Promote promote);
    void on(play::event::Cancel /*unused*/);
    void on(play::event::Step step);
    void on(const play::event::Notify& notify) { notice_ = notify.card; }
    void on(play::event::Wake /*unused*/) { task_->wake(); }
    void on(play::Offer offer);
    void on(const uci::Answer& answer) { task_->hear(answer); }
    void on(const uci::Fault& /*fault*/) { task_->hear_of_failure(); }

    void take_up(std::unique_ptr<Task> task);
    void make(Move move);

    const guide::Guide& guide_;
    Surroundings world_;
    const guide::Lesson* lesson_ = nullptr;
    std::unique_ptr<Task> task_;
    std::size_t passage_ = 0;
    std::optional<Move> promotion_;
    std::optional<play::Card> notice_;
};

} // namespace champion::learn
