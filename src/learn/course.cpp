#include "learn/course.h"

#include "arbiter/ending.h"
#include "arbiter/refusal.h"
#include "base/text.h"
#include "learn/notation_drill.h"
#include "learn/opening_drill.h"
#include "learn/reading.h"
#include "learn/solving.h"
#include "learn/sparring.h"
#include "notation/move_reader.h"
#include "play/wording.h"
#include "rules/legal_moves.h"

namespace champion::learn {
namespace {

int direction_of(play::event::Step step) {
    return step == play::event::Step::first || step == play::event::Step::previous ? -1 : 1;
}

} // namespace

Course::Course(const guide::Guide& guide, Progress progress, Random random)
    : guide_(guide),
      world_{.progress = std::move(progress), .random = random},
      task_(std::make_unique<Reading>(world_, guide::Passage(), 0)) {}

play::Effects Course::handle(const Event& event, Instant now) {
    world_.now = now;
    std::visit([this](const auto& each) { on(each); }, event);
    return std::exchange(world_.effects, {});
}

std::optional<event::ShowPassage> Course::shown_passage() const {
    const auto* reading = dynamic_cast<const Reading*>(task_.get());
    return reading != nullptr && reading->ply()
               ? std::optional(event::ShowPassage{passage_, *reading->ply()})
               : std::nullopt;
}

std::optional<std::size_t> Course::shown_exercise() const {
    const auto* solving = dynamic_cast<const Solving*>(task_.get());
    return solving != nullptr ? std::optional(solving->index()) : std::nullopt;
}

bool Course::can_step(play::event::Step step) const {
    const auto* reading = dynamic_cast<const Reading*>(task_.get());
    return reading != nullptr && reading->can_step(direction_of(step));
}

bool Course::can_be_played_out() const {
    return tableau().placement == position().placement() && !ending_of(Line(position()));
}

std::optional<Square> Course::promotion_square() const {
    return promotion_ ? std::optional(promotion_->to()) : std::nullopt;
}

board::Tableau Course::tableau() const {
    board::Tableau tableau = task_->tableau();
    if (promotion_) {
        tableau = {tableau.placement};
        tableau.placement.set(promotion_->to(), tableau.placement.remove(promotion_->from()));
    } else if (const auto shown = card()) {
        tableau.marks.add(shown->drawing);
    }
    return tableau;
}

void Course::take_up(std::unique_ptr<Task> task) {
    if (task_->is_asking() && !task->is_asking()) {
        world_.effects.emplace_back(play::effect::CancelSearch{});
    }
    task_ = std::move(task);
    on(play::event::Cancel{});
}

void Course::on(const event::OpenLesson& open) {
    const guide::Lesson* lesson = guide_.lesson(open.id);
    if (lesson == nullptr) {
        return;
    }
    lesson_ = lesson;
    world_.progress.last_lesson = lesson->id;
    world_.progress.lessons_opened.insert(lesson->id);
    const auto diagram =
        std::ranges::find(lesson->blocks, guide::Block::Kind::diagram, &guide::Block::kind);
    if (diagram == lesson->blocks.end()) {
        take_up(std::make_unique<Reading>(world_, guide::Passage(), 0));
    } else {
        on(event::ShowPassage{diagram->index,
                              lesson->passages[diagram->index].line.moves().size()});
    }
}

void Course::on(event::ShowPassage show) {
    if (lesson_ != nullptr && show.passage < lesson_->passages.size()) {
        passage_ = show.passage;
        take_up(std::make_unique<Reading>(world_, lesson_->passages[passage_], show.ply));
    }
}

void Course::on(event::StartExercise start) {
    if (lesson_ != nullptr && start.index < lesson_->exercises.size()) {
        take_up(std::make_unique<Solving>(world_, *lesson_, start.index));
    }
}

void Course::on(event::StartTrainer start) {
    using Kind = guide::Trainer::Kind;
    if (lesson_ == nullptr || start.index >= lesson_->trainers.size()) {
        return;
    }
    const guide::Trainer trainer = lesson_->trainers[start.index];
    if (trainer.kind == Kind::win_ending || trainer.kind == Kind::hold_ending) {
        take_up(std::make_unique<Sparring>(world_, trainer));
    } else if (trainer.kind == Kind::opening) {
        take_up(std::make_unique<OpeningDrill>(world_, *lesson_, start.side));
    } else {
        take_up(std::make_unique<NotationDrill>(world_, guide_, trainer.kind));
    }
}

void Course::on(const event::Define& define) {
    if (const guide::Term* term = guide_.term(define.term)) {
        notice_ = play::notice(Message::verbatim(term->name),
                               Message::verbatim(std::string(trimmed(plain_text(term->meaning)))));
        notice_->lesson = term->lesson();
    }
}

void Course::on(play::event::MovePiece piece) {
    if (piece.from == piece.to) {
        task_->take_tap(piece.to);
    } else if (task_->awaits_move()) {
        if (const auto move = move_between(position(), piece.from, piece.to)) {
            make(*move);
            return;
        }
        promotion_ = move_between(position(), piece.from, piece.to, Role::queen);
        notice_ =
            promotion_
                ? play::promotion_card()
                : play::arbiter_card(why_not(task_->line(), Attempt{piece.from, piece.to})->why,
                                     {play::Offer::dismiss});
    }
}

void Course::on(const play::event::TypeMove& typed) {
    on(play::event::Cancel{});
    if (task_->take_text(typed.text)) {
        world_.effects.emplace_back(play::effect::ClearTyping{});
        return;
    }
    if (!task_->awaits_move()) {
        return;
    }
    const auto move = read_move(position(), typed.text);
    if (move) {
        world_.effects.emplace_back(play::effect::ClearTyping{});
        make(*move);
        return;
    }
    const auto refusal = why_not(task_->line(), move.error());
    notice_ = refusal ? play::arbiter_card(refusal->why) : play::refusal_card(move.error().message);
    notice_->offers = {play::Offer::dismiss};
}

void Course::on(play::event::Promote promote) {
    if (const auto move = promotion_ ? move_between(position(), promotion_->from(),
                                                    promotion_->to(), promote.role)
                                     : std::nullopt) {
        make(*move);
    }
}

void Course::on(play::event::Cancel /*unused*/) {
    promotion_.reset();
    notice_.reset();
}

void Course::make(Move move) {
    on(play::event::Cancel{});
    task_->take_move(move);
}

void Course::on(play::event::Step step) {
    const bool goes_all_the_way =
        step == play::event::Step::first || step == play::event::Step::last;
    for (bool more = true; more && can_step(step); more = goes_all_the_way) {
        on(play::event::Cancel{});
        world_.effects.clear(); // One sound is enough.
        dynamic_cast<Reading&>(*task_).step(direction_of(step));
    }
}

void Course::on(play::Offer offer) {
    using play::Offer;
    const auto offered = card();
    if (!offered || std::ranges::count(offered->offers, offer) == 0) {
        return;
    }
    on(play::event::Cancel{});
    const bool goes_on =
        offer == Offer::next_exercise || offer == Offer::skip || offer == Offer::next_lesson;
    if (!goes_on) {
        if (offer != Offer::dismiss) {
            task_->take_offer(offer);
        }
    } else if (*shown_exercise() + 1 < lesson_->exercises.size()) {
        on(event::StartExercise{*shown_exercise() + 1});
    } else {
        on(event::OpenLesson{
            (lesson_ == &guide_.lessons.back() ? guide_.lessons.front() : *std::next(lesson_)).id});
    }
}

} // namespace champion::learn
