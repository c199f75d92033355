// The user's way through the guide, as a state machine like `play::Match`: the lesson that is open,
// and the task that is on the board.
#pragma once

#include "activities/common/tasks/task_runner.h"
#include "teaching/lessons/guide.h"

#include <memory>

namespace champion::learn {

class DiagramTask;
class ExerciseTask;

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
/// The user has turned to a page that is not the lesson's.
struct LeaveLesson {};
struct Define {
    std::string term;
};

} // namespace event

using Event = std::variant<event::OpenLesson, event::ShowPassage, event::StartExercise,
                           event::StartTrainer, event::LeaveLesson, event::Define, input::MovePiece,
                           input::TypeMove, input::Promote, input::Cancel, input::Step,
                           input::Notify, input::Wake, Button, uci::Answer, uci::Fault>;

class Course {
public:
    Course(const lessons::Guide& guide, lessons::Progress progress, Random random);

    output::Effects handle(const Event& event, Instant now);
    std::optional<Instant> next_wake() const { return runner_.task().next_wake(); }

    const lessons::Guide& guide() const { return guide_; }
    const lessons::Progress& progress() const { return world_.progress; }

    /// Null until one has been opened.
    const lessons::Lesson* lesson() const { return lesson_; }

    /// What of the lesson is on the board, so that the text can mark it.
    std::optional<event::ShowPassage> shown_passage() const;
    std::optional<std::size_t> shown_exercise() const;

    bool can_step(input::Step step) const;
    bool is_waiting() const { return runner_.task().is_asking(); }
    const Line& line() const { return runner_.task().line(); }
    bool can_be_played_out() const;
    const Position& position() const { return runner_.task().line().position(); }
    Color seen_by() const { return runner_.task().seen_by(); }
    std::optional<Square> promotion_square() const { return runner_.promotion_square(); }
    board::BoardState board_state() const { return runner_.board_state(); }
    std::optional<Card> card() const { return runner_.card(); }

private:
    void on(const event::OpenLesson& open);
    void on(event::ShowPassage show);
    void on(event::StartExercise start);
    void on(event::StartTrainer start);
    void on(event::LeaveLesson /*unused*/);
    void on(const event::Define& define);
    void on(input::Step step);
    void on(const Button& button);
    void on(const auto& event) { runner_.on(event); }

    template <typename Kind>
    void take_up(std::unique_ptr<Kind> task);

    const lessons::Guide& guide_;
    TaskContext world_;
    const lessons::Lesson* lesson_ = nullptr;
    TaskRunner runner_;
    DiagramTask* diagram_ = nullptr; // The task on the board, if it is one of these.
    const ExerciseTask* exercise_ = nullptr;
    std::size_t passage_ = 0;
    std::size_t trainer_ = 0; // The one that was started last.
};

} // namespace champion::learn
