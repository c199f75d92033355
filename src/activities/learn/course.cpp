#include "activities/learn/course.h"

#include "activities/learn/buttons.h"
#include "activities/learn/diagram_task.h"
#include "activities/learn/ending_task.h"
#include "activities/learn/exercise_task.h"
#include "activities/learn/notation_drill.h"
#include "activities/learn/opening_drill.h"
#include "activities/learn/position_trainer.h"
#include "chess/arbiter/ending.h"
#include "core/base/text.h"

namespace champion::learn {

Course::Course(const lessons::Guide& guide, lessons::Progress progress, Random random)
    : guide_(guide),
      world_{.progress = std::move(progress), .random = random},
      runner_(world_, std::make_unique<DiagramTask>(world_, lessons::Passage(), 0)) {}

output::Effects Course::handle(const Event& event, Instant now) {
    world_.now = now;
    std::visit([this](const auto& each) { on(each); }, event);
    return std::exchange(world_.effects, {});
}

template <typename Kind>
void Course::take_up(std::unique_ptr<Kind> task) {
    diagram_ = nullptr;
    exercise_ = nullptr;
    if constexpr (std::is_same_v<Kind, DiagramTask>) {
        diagram_ = task.get();
    } else if constexpr (std::is_same_v<Kind, ExerciseTask>) {
        exercise_ = task.get();
    }
    runner_.take_up(std::move(task));
}

std::optional<event::ShowPassage> Course::shown_passage() const {
    return diagram_ != nullptr && diagram_->ply()
               ? std::optional(event::ShowPassage{passage_, *diagram_->ply()})
               : std::nullopt;
}

std::optional<std::size_t> Course::shown_exercise() const {
    return exercise_ != nullptr ? std::optional(exercise_->index()) : std::nullopt;
}

bool Course::can_step(input::Step step) const {
    return diagram_ != nullptr && diagram_->can_step(direction_of(step));
}

bool Course::can_be_played_out() const {
    return board_state().placement == position().placement() && !ending_of(Line(position()));
}

void Course::on(const event::OpenLesson& open) {
    const lessons::Lesson* lesson = guide_.lesson(open.id);
    if (lesson == nullptr) {
        return;
    }
    lesson_ = lesson;
    world_.progress.last_lesson = lesson->id;
    world_.progress.lessons_opened.insert(lesson->id);
    const auto diagram =
        std::ranges::find(lesson->blocks, lessons::Block::Kind::diagram, &lessons::Block::kind);
    if (diagram == lesson->blocks.end()) {
        take_up(std::make_unique<DiagramTask>(world_, lessons::Passage(), 0));
    } else {
        on(event::ShowPassage{diagram->index,
                              lesson->passages[diagram->index].line.moves().size()});
    }
}

void Course::on(event::ShowPassage show) {
    if (lesson_ != nullptr && show.passage < lesson_->passages.size()) {
        passage_ = show.passage;
        take_up(std::make_unique<DiagramTask>(world_, lesson_->passages[passage_], show.ply));
    }
}

void Course::on(event::StartExercise start) {
    if (lesson_ != nullptr && start.index < lesson_->exercises.size()) {
        take_up(std::make_unique<ExerciseTask>(world_, *lesson_, start.index));
    }
}

void Course::on(event::StartTrainer start) {
    using Kind = lessons::Trainer::Kind;
    if (lesson_ == nullptr || start.index >= lesson_->trainers.size()) {
        return;
    }
    const lessons::Trainer& trainer = lesson_->trainers[start.index];
    trainer_ = start.index;
    if (trainer.kind == Kind::win_ending || trainer.kind == Kind::hold_ending) {
        take_up(std::make_unique<EndingTask>(world_, trainer));
    } else if (trainer.kind == Kind::play_out) {
        take_up(PositionTrainer::of(world_, trainer, PositionTrainer::key_of(*lesson_)));
    } else if (trainer.kind == Kind::opening) {
        take_up(std::make_unique<OpeningDrill>(world_, *lesson_, start.side));
    } else {
        take_up(std::make_unique<NotationDrill>(world_, guide_, trainer.kind));
    }
}

void Course::on(event::LeaveLesson /*unused*/) {
    if (diagram_ == nullptr) {
        take_up(std::make_unique<DiagramTask>(
            world_, lessons::Passage{.line = line(), .seen_by = seen_by()}, line().moves().size()));
    }
    runner_.on(input::Cancel{});
}

void Course::on(const event::Define& define) {
    if (const lessons::Term* term = guide_.term(define.term)) {
        Card card = notice(Message::verbatim(term->name),
                           Message::verbatim(std::string(trimmed(plain_text(term->meaning)))));
        card.lesson = term->lesson();
        runner_.on(input::Notify{card});
    }
}

void Course::on(input::Step step) {
    const bool goes_all_the_way = step == input::Step::first || step == input::Step::last;
    for (bool more = true; more && can_step(step); more = goes_all_the_way) {
        runner_.on(input::Cancel{});
        world_.effects.clear(); // One sound is enough.
        diagram_->step(direction_of(step));
    }
}

void Course::on(const Button& button) {
    if (!runner_.shows(button)) {
        return;
    }
    runner_.on(input::Cancel{});
    const bool goes_on = button == LearnButton::next_exercise || button == LearnButton::skip ||
                         button == LearnButton::next_lesson;
    if (button == LearnButton::another &&
        lesson_->trainers[trainer_].kind == lessons::Trainer::Kind::play_out) {
        on(event::StartTrainer{trainer_});
    } else if (!goes_on) {
        if (button != CardButton::dismiss) {
            runner_.task().take_button(button);
        }
    } else if (*shown_exercise() + 1 < lesson_->exercises.size()) {
        on(event::StartExercise{*shown_exercise() + 1});
    } else {
        on(event::OpenLesson{
            (lesson_ == &guide_.lessons.back() ? guide_.lessons.front() : *std::next(lesson_)).id});
    }
}

} // namespace champion::learn
