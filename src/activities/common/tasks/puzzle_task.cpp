#include "activities/common/tasks/puzzle_task.h"

#include "activities/common/tasks/task_button.h"
#include "chess/notation/move_writer.h"
#include "chess/rules/legal_moves.h"
#include "teaching/coach/appraisal.h"
#include "teaching/coach/idea.h"

namespace champion {

using Tone = Card::Tone;

PuzzleTask::PuzzleTask(TaskContext& world, puzzles::Puzzle puzzle, Terms terms)
    : Task(world), puzzle_(std::move(puzzle)), terms_(std::move(terms)) {
    stand_at(puzzle_.game, puzzle_.game.position().turn());
    ask_for_move(terms_.prompt);
}

void PuzzleTask::ask_for_move(Message text) {
    say(Card{Tone::plain,
             terms_.heading,
             std::move(text),
             {TaskButton::hint, TaskButton::show_solution, terms_.ways_on.front()}});
}

void PuzzleTask::take_move(Move move) {
    const bool is_wanted = move == wanted();
    play(move);
    if (is_wanted) {
        go_on();
    } else if (is_checkmate(position())) {
        settle(true);
        finish({Tone::advice, terms_.heading, phrase("Puzzles", "Checkmate. Solved."),
                terms_.ways_on});
    } else {
        best_.reset();
        say(Card{Tone::plain, terms_.heading, phrase("Puzzles", "Let me look at that…")});
        ask_about(right_line());
    }
}

void PuzzleTask::on_answer(const analysis::Info& info) {
    std::optional<analysis::Info> reply = best_ ? info : coach::opinion_without_search(line());
    best_ = best_.value_or(info);
    if (!reply) {
        ask_about(line());
        return;
    }
    const coach::Case studied{right_line(), line().moves().back(), *best_, *reply, seen_by()};
    const coach::Appraisal appraisal = appraise(studied);
    if (appraisal.grade < coach::Grade::inaccuracy) {
        settle(true);
        conclude(phrase("Puzzles", "That is good too. Here is the move that I had in mind."));
        return;
    }
    settle(false);
    remark_ = appraisal.reproach;
    Card card = coach_card(terms_.heading, remark_, Tone::warning);
    card.buttons.insert(card.buttons.begin(), TaskButton::try_again);
    card.buttons.emplace_back(TaskButton::show_solution);
    card.lesson.clear();
    finish(card);
}

void PuzzleTask::go_on() {
    hints_ = 0;
    if (++right_plies_ < puzzle_.solution.size() && !terms_.is_one_move) {
        say(Card{Tone::advice, terms_.heading, phrase("Puzzles", "Right.")});
        pause();
    } else {
        settle(true);
        conclude(phrase("Puzzles", "Solved."));
    }
}

void PuzzleTask::on_wake() {
    play(wanted());
    ++right_plies_;
    ask_for_move(phrase("Puzzles", "Right. Now go on."));
}

void PuzzleTask::conclude(const Message& verdict) {
    remark_ = coach::explain_line({puzzle_.game, puzzle_.solution}, {seen_by()});
    Card card = coach_card(terms_.heading, remark_, Tone::advice);
    card.text = verdict + card.text;
    card.drawing = {};
    card.buttons.insert(card.buttons.begin(), terms_.ways_on.begin(), terms_.ways_on.end());
    if (card.lesson.empty() && !puzzle_.motifs.empty()) {
        card.lesson = coach::lesson_on(puzzle_.motifs.front());
    }
    finish(card);
}

void PuzzleTask::settle(bool is_solved) {
    if (!std::exchange(is_settled_, true)) {
        untold_outcome_ = is_solved;
    }
}

void PuzzleTask::take_button(const Button& button) {
    take_back_to(puzzle_.game.moves().size() + right_plies_);
    ask_for_move(terms_.prompt);
    if (button == TaskButton::hint) {
        settle(false);
        Card shown = *card();
        add_hint(shown, position(), wanted(), ++hints_);
        say(shown);
    } else if (button == TaskButton::show_solution) {
        settle(false);
        play(wanted());
        conclude({});
    }
}

} // namespace champion
