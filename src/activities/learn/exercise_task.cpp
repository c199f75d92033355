#include "activities/learn/exercise_task.h"

#include "activities/common/tasks/task_button.h"
#include "activities/learn/buttons.h"
#include "activities/learn/writing.h"
#include "chess/arbiter/ending.h"
#include "chess/notation/move_writer.h"
#include "chess/rules/legal_moves.h"
#include "chess/rules/material.h"
#include "chess/rules/names.h"
#include "teaching/lessons/marking.h"

namespace champion::learn {
namespace {

using Goal = lessons::Exercise::Goal;
using Tone = Card::Tone;

/// The part of the best reply that makes its point: a short mate, or the exchanges that follow.
std::vector<Move> telling_part(Position position, const analysis::Info& reply) {
    const bool mates = reply.score.unit == analysis::Score::Unit::mate && reply.score.value > 0 &&
                       reply.score.value <= 3;
    std::size_t length = 1;
    for (std::size_t ply = 0; ply < std::min<std::size_t>(reply.variation.size(), 5); ++ply) {
        length = mates || (is_noisy(position, reply.variation[ply]) && ply <= length + 1) ? ply + 1
                                                                                          : length;
        position = position.after(reply.variation[ply]);
    }
    return {reply.variation.begin(), reply.variation.begin() + static_cast<std::ptrdiff_t>(length)};
}

Message shortfall(const lessons::Exercise& exercise, analysis::Score score) {
    if (score.unit == analysis::Score::Unit::mate && score.value < 0) {
        return phrase("Learn", "You would be mated.");
    }
    switch (exercise.goal) {
    case Goal::mate: return phrase("Learn", "There is then no mate in time.");
    case Goal::draw: return phrase("Learn", "You would lose.");
    case Goal::win:
        if (score.centipawns() < 150) {
            return score.centipawns() < -150 ? phrase("Learn", "You would be losing.")
                                             : phrase("Learn", "The win has gone.");
        }
        break;
    default: break;
    }
    return phrase("Learn", "You have something stronger.");
}

} // namespace

ExerciseTask::ExerciseTask(TaskContext& world, const lessons::Lesson& lesson, std::size_t index)
    : Task(world),
      lesson_(lesson),
      index_(index),
      exercise_(lesson.exercises[index]),
      script_(exercise_.solution) {
    stand_at(Line(exercise_.start), exercise_.start.turn(), exercise_.last_move);
    ask_for_move(Message::verbatim(exercise_.prompt));
}

Card ExerciseTask::card_with(Message text, Tone tone, std::vector<Button> buttons) const {
    return {tone,
            phrase("Learn", "Exercise %1 of %2 · %3 to move")
                .with(index_ + 1, lesson_.exercises.size(), name_of(exercise_.start.turn())),
            std::move(text), std::move(buttons)};
}

void ExerciseTask::ask_for_move(Message text) {
    stage_ = Stage::solving;
    right_plies_ = line().moves().size();
    Card card = card_with(std::move(text), Tone::plain, {TaskButton::hint, LearnButton::skip});
    if (exercise_.is_written) {
        card.drawing.arrows = {{script_.front().from(), script_.front().landing()}};
    }
    say(card);
}

bool ExerciseTask::take_text(std::string_view text) {
    if (!exercise_.is_written || !awaits_move()) {
        return false;
    }
    if (const auto slip = slip_in_writing(position(), script_.front(), text)) {
        ask_for_move(*slip);
    } else {
        play(script_.front());
        go_on(true);
    }
    return true;
}

void ExerciseTask::take_move(Move move) {
    if (exercise_.is_written) {
        ask_for_move(phrase("Learn", "This time, type the move and press Enter."));
        return;
    }
    const Line before = line();
    const bool is_book_move = move == script_[right_plies_];
    play(move);
    const auto ending = ending_of(line());
    const bool ends_well = ending && exercise_.goal != Goal::line &&
                           (ending->result != Result::draw || exercise_.goal == Goal::draw);
    if (is_book_move || ends_well ||
        (right_plies_ == 0 && std::ranges::count(exercise_.alternatives, move) > 0)) {
        go_on(is_book_move);
    } else if (exercise_.goal == Goal::line) {
        take_back_to(right_plies_);
        say(card_with(phrase("Learn", "%1 is legal, but it is not the move that is asked for.")
                              .with(write_move(position(), move)) +
                          Message::verbatim(exercise_.prompt),
                      Tone::warning, {TaskButton::hint, LearnButton::skip}));
    } else if (ending) {
        refuse(explain(*ending, line()).text);
    } else {
        stage_ = Stage::scoring_book;
        say(card_with(phrase("Learn", "Let me look at that…"), Tone::plain, {}));
        ask_about(before);
    }
}

void ExerciseTask::on_answer(const analysis::Info& info) {
    if (std::exchange(stage_, Stage::scoring_move) == Stage::scoring_book) {
        book_score_ = info.score;
        ask_about(line());
    } else {
        judge(info);
    }
}

void ExerciseTask::judge(const analysis::Info& reply) {
    const analysis::Score score = reply.score.before_the_move();
    if (!meets_goal(exercise_.goal, score, book_score_, exercise_.moves() - right_plies_ / 2)) {
        refutation_ = telling_part(position(), reply);
        refuse(phrase("Learn", "%1 answers %2.")
                   .with(name_of(position().turn()), numbered_moves(position(), refutation_)) +
               shortfall(exercise_, score));
        pause();
        return;
    }
    if (exercise_.goal == Goal::mate && reply.variation.size() >= 2) {
        script_ = line().moves();
        script_.insert(script_.end(), reply.variation.begin(), reply.variation.end());
        script_.resize(script_.size() - (script_.size() + 1) % 2);
        go_on(true);
    } else {
        go_on(false);
    }
}

void ExerciseTask::refuse(const Message& why) {
    stage_ = Stage::refuting;
    finish(card_with(why, Tone::warning, {TaskButton::try_again, TaskButton::hint}));
}

void ExerciseTask::go_on(bool is_book_move) {
    hints_ = 0;
    stage_ = Stage::solving;
    if (is_book_move && line().moves().size() < script_.size()) {
        say(card_with(phrase("Learn", "Right."), Tone::advice, {}));
        pause();
        return;
    }
    world().progress.exercises_solved.insert(lessons::key_of(lesson_, exercise_));
    // The moral is about the book's solution, so it is told only after that.
    Message words = line().moves() == exercise_.solution || exercise_.is_drill
                        ? phrase("Learn", "Solved.") + Message::verbatim(exercise_.moral)
                        : phrase("Learn", "Solved: that is just as good as the book's %1.")
                              .with(numbered_moves(exercise_.start, exercise_.solution));
    const bool is_last = index_ + 1 == lesson_.exercises.size();
    finish(card_with(std::move(words), Tone::advice,
                     {is_last ? LearnButton::next_lesson : LearnButton::next_exercise,
                      LearnButton::start_again}));
}

void ExerciseTask::on_wake() {
    if (stage_ != Stage::refuting) {
        play(script_[line().moves().size()]);
        ask_for_move(phrase("Learn", "Right. Now go on."));
        return;
    }
    play(refutation_.front());
    refutation_.erase(refutation_.begin());
    if (!refutation_.empty()) {
        pause();
    }
}

void ExerciseTask::take_button(const Button& button) {
    if (button == LearnButton::start_again) {
        script_ = exercise_.solution;
        right_plies_ = 0;
    }
    take_back_to(right_plies_);
    ask_for_move(Message::verbatim(exercise_.prompt));
    if (button == TaskButton::hint) {
        give_hint();
    }
}

void ExerciseTask::give_hint() {
    Card shown = *card();
    const bool has_words = !exercise_.hint.empty() && right_plies_ == 0;
    const int step = ++hints_ - (has_words ? 1 : 0);
    if (step == 0) {
        shown.text = shown.text + Message::verbatim(exercise_.hint);
    } else if (exercise_.is_written) {
        shown.text =
            phrase("Learn", "It is written %1.").with(write_move(position(), script_.front()));
    } else {
        add_hint(shown, position(), script_[right_plies_], step);
    }
    say(shown);
}

} // namespace champion::learn
