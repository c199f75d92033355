#include "activities/learn/path/move_step.h"

#include "activities/common/tasks/task_button.h"
#include "chess/arbiter/ending.h"
#include "chess/rules/legal_moves.h"
#include "teaching/lessons/marking.h"

namespace champion::learn {

using Goal = lessons::Exercise::Goal;

MoveStep::MoveStep(TaskContext& world, const path::Step& step, Terms terms)
    : StepTask(world, step, terms), exercise_(*step.exercise()), script_(exercise_.solution) {
    stand_at(Line(exercise_.start), exercise_.start.turn(), exercise_.last_move);
    await_move();
}

Message MoveStep::title() const {
    const std::size_t moves = right_plies_ / 2;
    if (moves == 0) {
        return StepTask::title();
    }
    if (is_on_the_writers_line() && moves <= step().later_tasks.size()) {
        return Message::verbatim(step().later_tasks[moves - 1]);
    }
    return exercise_.goal == Goal::mate && right_plies_ + 1 == script_.size()
               ? phrase("Path", "Now give checkmate.")
               : phrase("Path", "Good. What comes next?");
}

void MoveStep::await_move() {
    right_plies_ = line().moves().size();
    say(waiting_card({TaskButton::hint, CardButton::show_me}, right_plies_ == 0));
}

void MoveStep::take_move(Move move) {
    const bool is_wanted = move == wanted();
    const bool is_listed =
        right_plies_ == 0 && std::ranges::count(exercise_.alternatives, move) > 0;
    play(move);
    const auto ending = ending_of(line());
    if (is_wanted) {
        go_on();
    } else if (is_listed && exercise_.moves() == 1) {
        succeed(phrase("Path", "Right"), Message::verbatim(step().moral));
    } else if (is_checkmate(position()) || (ending && exercise_.goal == Goal::draw) ||
               (is_listed && exercise_.goal != Goal::mate)) {
        accept_other_move();
    } else if (ending) {
        refuse_with(refute_draw(line()));
    } else {
        best_.reset();
        say(Card{.text = phrase("Learn", "Let me look at that…")});
        ask(line().first(right_plies_));
    }
}

/// A beginner is not kept waiting while a table is made.
void MoveStep::ask(const Line& game) {
    ask_about(game, terms().may_name_squares || game.position().occupied().count() <= 3);
}

void MoveStep::go_on() {
    forget_hints();
    if (line().moves().size() < script_.size()) {
        say(Card());
        pause();
    } else if (is_on_the_writers_line()) {
        const Message praise =
            is_checkmate(position()) ? phrase("Path", "Checkmate") : phrase("Path", "Right");
        succeed(is_showing_ ? phrase("Path", "That is the way") : praise,
                Message::verbatim(step().moral));
    } else {
        accept_other_move();
    }
}

/// The step's own explanation is about its own solution.
void MoveStep::accept_other_move() {
    succeed(
        is_checkmate(position()) ? phrase("Path", "Checkmate") : phrase("Path", "That works too"),
        phrase("Path",
               "You have found a way of your own. There is another, if you would like to see it."),
        {CardButton::show_me});
}

void MoveStep::on_answer(const analysis::Info& info) {
    if (best_) {
        judge(info);
    } else {
        best_ = info;
        ask(line());
    }
}

void MoveStep::judge(const analysis::Info& reply) {
    const Move move = line().moves().back();
    const std::size_t moves_left = exercise_.moves() - right_plies_ / 2;
    const bool is_foreseen_error =
        right_plies_ == 0 &&
        std::ranges::count(step().wrong_answers, move, &path::WrongAnswer::move) > 0;
    const analysis::Score score = reply.score.before_the_move();

    // A move that comes to less than the step's own, though it keeps a won game won, misses the
    // point.
    const bool wastes_material =
        exercise_.goal == Goal::win && score.centipawns() < best_->score.centipawns() - 450 &&
        !coach::moves_to_mate(score) && !coach::moves_to_mate(best_->score);
    if (exercise_.goal == Goal::line || is_foreseen_error || wastes_material ||
        !meets_goal(exercise_.goal, score, best_->score, moves_left)) {
        const coach::Case studied{line().first(right_plies_),
                                  move,
                                  on_usual_scale(*best_),
                                  on_usual_scale(reply),
                                  {seen_by()}};
        refuse_with(
            refute({studied, wanted(), exercise_.goal, moves_left, terms().may_name_squares}));
    } else if (exercise_.goal == Goal::mate && reply.variation.size() >= 2) {
        script_ = line().moves();
        script_.insert(script_.end(), reply.variation.begin(), reply.variation.end());
        script_.resize(script_.size() - (script_.size() + 1) % 2);
        go_on();
    } else {
        accept_other_move();
    }
}

void MoveStep::refuse_with(Refutation refutation) {
    if (right_plies_ == 0) {
        const auto foreseen = std::ranges::find(step().wrong_answers, line().moves().back(),
                                                &path::WrongAnswer::move);
        refutation.text = foreseen != step().wrong_answers.end()
                              ? Message::verbatim(foreseen->why)
                              : refutation.text + Message::verbatim(step().reminder);
    }
    refuse(std::move(refutation), CardButton::show_me);
}

void MoveStep::on_wake() {
    play(script_[line().moves().size()]);
    if (is_showing_) {
        go_on();
    } else {
        await_move();
    }
}

void MoveStep::take_button(const Button& button) {
    if (button == CardButton::show_me) {
        if (!is_solved()) {
            note_help();
        }
        is_showing_ = true;
        script_ = exercise_.solution;
        right_plies_ = 0;
        take_back_to(0);
        say(Card{.drawing = {.arrows = {{wanted().from(), wanted().landing()}}}});
        pause();
        return;
    }
    take_back_to(right_plies_);
    await_move();
    if (button == TaskButton::hint) {
        Card shown = *card();
        if (const int depth = next_hint(shown, right_plies_ == 0); depth > 0) {
            show_hint(shown, position().at(wanted().from()), {wanted().from(), wanted().landing()},
                      depth);
        }
        say(shown);
    }
}

} // namespace champion::learn
