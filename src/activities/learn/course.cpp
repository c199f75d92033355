#include "activities/learn/course.h"

#include "activities/learn/diagram_task.h"
#include "activities/learn/ending_task.h"
#include "activities/learn/exercise_task.h"
#include "activities/learn/notation_drill.h"
#include "activities/learn/opening_drill.h"
#include "chess/arbiter/ending.h"
#include "core/base/text.h"

namespace champion::learn {

Course::Course(const lessons::Guide& guide, Progress progress, Random random)
    : guide_(guide),
      world_{.progress = std::move(progress), .random = random},
      runner_(world_, std::make_unique<DiagramTask>(world_, lessons::Passage(), 0)) {}

play::Effects Course::handle(const Event& event, Instant now) {
    world_.now = now;
    std::visit([this](const auto& each) { on(each); }, event);
    return std::exchange(world_.effects, {});
}

std::optional<event::ShowPassage> Course::shown_passage() const {
    const auto* reading = dynamic_cast<const DiagramTask*>(&runner_.task());
    return reading != nullptr && reading->ply()
               ? std::optional(event::ShowPassage{passage_, *reading->ply()})
               : std::nullopt;
}

std::optional<std::size_t> Course::shown_exercise() const {
    const auto* solving = dynamic_cast<const ExerciseTask*>(&runner_.task());
    return solving != nullptr ? std::optional(solving->index()) : std::nullopt;
}

bool Course::can_step(play::event::Step step) const {
    const auto* reading = dynamic_cast<const DiagramTask*>(&runner_.task());
    return reading != nullptr && reading->can_step(direction_of(step));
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
        runner_.take_up(std::make_unique<DiagramTask>(world_, lessons::Passage(), 0));
    } else {
        on(event::ShowPassage{diagram->index,
                              lesson->passages[diagram->index].line.moves().size()});
    }
}

void Course::on(event::ShowPassage show) {
    if (lesson_ != nullptr && show.passage < lesson_->passages.size()) {
        passage_ = show.passage;
        runner_.take_up(
            std::make_unique<DiagramTask>(world_, lesson_->passages[passage_], show.ply));
    }
}

void Course::on(event::StartExercise start) {
    if (lesson_ != nullptr && start.index < lesson_->exercises.size()) {
        runner_.take_up(std::make_unique<ExerciseTask>(world_, *lesson_, start.index));
    }
}

void Course::on(event::StartTrainer start) {
    using Kind = lessons::Trainer::Kind;
    if (lesson_ == nullptr || start.index >= lesson_->trainers.size()) {
        return;
    }
    const lessons::Trainer trainer = lesson_->trainers[start.index];
    if (trainer.kind == Kind::win_ending || trainer.kind == Kind::hold_ending) {
        runner_.take_up(std::make_unique<EndingTask>(world_, trainer));
    } else if (trainer.kind == Kind::opening) {
        runner_.take_up(std::make_unique<OpeningDrill>(world_, *lesson_, start.side));
    } else {
        runner_.take_up(std::make_unique<NotationDrill>(world_, guide_, trainer.kind));
    }
}

void Course::on(const event::Define& define) {
    if (const lessons::Term* term = guide_.term(define.term)) {
        play::Card card =
            play::notice(Message::verbatim(term->name),
                         Message::verbatim(std::string(trimmed(plain_text(term->meaning)))));
        card.lesson = term->lesson();
        runner_.on(play::event::Notify{card});
    }
}

void Course::on(play::event::Step step) {
    const bool goes_all_the_way =
        step == play::event::Step::first || step == play::event::Step::last;
    for (bool more = true; more && can_step(step); more = goes_all_the_way) {
        runner_.on(play::event::Cancel{});
        world_.effects.clear(); // One sound is enough.
        dynamic_cast<DiagramTask&>(runner_.task()).step(direction_of(step));
    }
}

void Course::on(play::Offer offer) {
    using play::Offer;
    if (!runner_.offers(offer)) {
        return;
    }
    runner_.on(play::event::Cancel{});
    const bool goes_on =
        offer == Offer::next_exercise || offer == Offer::skip || offer == Offer::next_lesson;
    if (!goes_on) {
        if (offer != Offer::dismiss) {
            runner_.task().take_offer(offer);
        }
    } else if (*shown_exercise() + 1 < lesson_->exercises.size()) {
        on(event::StartExercise{*shown_exercise() + 1});
    } else {
        on(event::OpenLesson{
            (lesson_ == &guide_.lessons.back() ? guide_.lessons.front() : *std::next(lesson_)).id});
    }
}

} // namespace champion::learn
