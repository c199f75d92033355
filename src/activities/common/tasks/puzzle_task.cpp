#include "activities/common/tasks/puzzle_task.h"

#include "activities/common/tasks/task_button.h"
#include "chess/notation/move_writer.h"
#include "chess/rules/legal_moves.h"
#include "teaching/coach/appraisal.h"
#include "teaching/coach/balance.h"
#include "teaching/coach/idea.h"

namespace champion {

using Tone = Card::Tone;

PuzzleTask::PuzzleTask(TaskContext& world, puzzles::Puzzle puzzle, Terms terms) : Task(world) {
    pose(std::move(puzzle), std::move(terms));
}

void PuzzleTask::pose(puzzles::Puzzle puzzle, Terms terms) {
    puzzle_ = std::move(puzzle);
    terms_ = std::move(terms);
    right_plies_ = 0;
    hints_ = 0;
    is_settled_ = false;
    stand_at(puzzle_.game, terms_.seen_by.value_or(puzzle_.game.position().turn()));
    ask_for_move(terms_.prompt);
}

Line PuzzleTask::whole_line() const {
    Line whole = puzzle_.game;
    for (const Move move : puzzle_.solution) {
        whole.play(move);
    }
    return whole;
}

void PuzzleTask::ask_for_move(Message text) {
    Card card{Tone::plain,
              terms_.heading,
              std::move(text),
              {TaskButton::hint, TaskButton::show_solution}};
    if (terms_.skip) {
        card.buttons.push_back(*terms_.skip);
    }
    say(std::move(card));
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

/// In a position from a game, a move that keeps a clear win need not be the quickest.
bool PuzzleTask::is_good_enough(const coach::Case& studied,
                                const coach::Appraisal& appraisal) const {
    constexpr double clear_win = 80;
    const bool keeps_the_win = terms_.known_mistake &&
                               appraisal.grade == coach::Grade::inaccuracy &&
                               coach::standing(studied.score()) >= clear_win;
    return studied.move != terms_.known_mistake &&
           (appraisal.grade < coach::Grade::inaccuracy || keeps_the_win);
}

void PuzzleTask::on_answer(const analysis::Info& answer) {
    const analysis::Info info = on_usual_scale(answer);
    std::optional<analysis::Info> reply = best_ ? info : coach::opinion_without_search(line());
    best_ = best_.value_or(info);
    if (!reply) {
        ask_about(line());
        return;
    }
    const coach::Case studied{right_line(), line().moves().back(), *best_, *reply, seen_by()};
    const coach::Appraisal appraisal = appraise(studied);
    if (is_good_enough(studied, appraisal)) {
        settle(true);
        conclude(phrase("Puzzles", "That is good too. Here is the move that I had in mind."));
        return;
    }
    settle(false);
    remark_ = appraisal.reproach;
    if (mover() != seen_by()) {
        remark_ = {phrase("Puzzles",
                          "There is something worse for you. Look at every check and capture.")};
    } else if (studied.move == terms_.known_mistake) {
        remark_.text =
            phrase("Puzzles", "That is the move that you played in the game.") + remark_.text;
    } else if (terms_.known_mistake && !appraisal.does_harm &&
               coach::left_to_be_taken(studied.before(), studied.move) <= 0) {
        remark_.text =
            phrase("Puzzles", "That leaves nothing to be taken, but you can do better.") +
            remark_.text;
    }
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
    ask_for_move(phrase("Puzzles", "Right. Now find the next move."));
}

void PuzzleTask::conclude(const Message& verdict) {
    remark_ = coach::idea_of({puzzle_.game, puzzle_.solution}, {seen_by()});
    const Move first = puzzle_.solution.front();
    const bool is_simply_best =
        remark_.text.empty() || (remark_.motifs.empty() && terms_.is_one_move);
    const bool was_given_up = verdict.empty() && terms_.is_one_move;
    if (is_simply_best || was_given_up) {
        remark_.text = phrase("Puzzles", "The best move is %1.")
                           .with(numbered_move(puzzle_.game.position(), first)) +
                       (is_simply_best ? Message() : remark_.text);
    }
    Card card = coach_card(terms_.heading, remark_, Tone::advice);
    card.text = verdict + card.text;
    card.drawing = {};
    if (terms_.is_one_move && line().moves().back() != first) {
        card.drawing.arrows = {{first.from(), first.landing()}};
    }
    card.buttons.insert(card.buttons.begin(), terms_.ways_on.begin(), terms_.ways_on.end());
    if (card.lesson.empty() && !puzzle_.motifs.empty()) {
        card.lesson = coach::lesson_on(puzzle_.motifs.front());
    }
    finish(card);
}

void PuzzleTask::settle(bool is_solved) {
    if (!std::exchange(is_settled_, true)) {
        on_settled(is_solved);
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
