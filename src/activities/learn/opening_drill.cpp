#include "activities/learn/opening_drill.h"

#include "activities/common/tasks/task_button.h"
#include "activities/learn/buttons.h"
#include "chess/notation/move_writer.h"

namespace champion::learn {

OpeningDrill::OpeningDrill(TaskContext& world, const lessons::Lesson& lesson, Color pupil)
    : Task(world), lesson_(lesson), pupil_(pupil) {
    choose_line();
}

std::string OpeningDrill::key_of(const lessons::MainLine& main_line) const {
    return lesson_.id + (pupil_ == Color::white ? " white " : " black ") + main_line.name;
}

Card OpeningDrill::card_with(Message text, Card::Tone tone) const {
    return {tone,
            Message::verbatim(line_->name),
            std::move(text),
            {TaskButton::hint, LearnButton::another}};
}

/// Missed lines come first and then new ones, but never the same line twice running.
void OpeningDrill::choose_line() {
    const lessons::Progress& progress = world().progress;
    const auto urgency = [&](const lessons::MainLine* each) {
        const int if_not_missed = progress.lines_learnt.contains(key_of(*each)) ? 1 : 2;
        const int if_not_last = progress.lines_missed.contains(key_of(*each)) ? 3 : if_not_missed;
        return each == line_ ? 0 : if_not_last;
    };
    std::vector<const lessons::MainLine*> lines;
    std::ranges::transform(lesson_.main_lines, std::back_inserter(lines),
                           [](const auto& each) { return &each; });
    world().random.shuffle(lines);
    line_ = std::ranges::max(lines, {}, urgency);
    has_slipped_ = false;
    stand_at(Line(), pupil_);
    say(card_with(
        progress.lines_missed.contains(key_of(*line_))
            ? phrase("Learn", "You missed this line before. Play it again.")
            : phrase("Learn", "Play this line from memory, and I shall play the other side.")));
    go_on();
}

void OpeningDrill::take_move(Move move) {
    if (move == book_move()) {
        play(move);
        say(card_with(phrase("Learn", "Right."), Card::Tone::advice));
        go_on();
        return;
    }
    std::vector<Move> tried = line().moves();
    tried.push_back(move);
    for (const lessons::MainLine& other : lesson_.main_lines) {
        if (std::ranges::mismatch(tried, other.moves).in1 == tried.end()) {
            say(card_with(
                phrase("Learn", "That is a book move too, in the line “%1”. This line has another.")
                    .with(other.name)));
            return;
        }
    }
    note_miss();
    Card card = card_with(phrase("Learn", "This line goes on %1. Play that.")
                              .with(numbered_move(position(), book_move())),
                          Card::Tone::warning);
    card.drawing.arrows = {{book_move().from(), book_move().landing()}};
    say(card);
}

void OpeningDrill::go_on() {
    hints_ = 0;
    if (line().moves().size() < line_->moves.size()) {
        if (position().turn() != pupil_) {
            pause();
        }
        return;
    }
    lessons::Progress& progress = world().progress;
    const std::string key = key_of(*line_);
    if (!has_slipped_ &&
        (!progress.lines_missed.contains(key) || --progress.lines_missed[key] <= 0)) {
        progress.lines_missed.erase(key);
        progress.lines_learnt.insert(key);
    }
    const auto learnt =
        std::ranges::count_if(lesson_.main_lines, [&](const lessons::MainLine& each) {
            return progress.lines_learnt.contains(key_of(each)) &&
                   !progress.lines_missed.contains(key_of(each));
        });
    Card card = card_with(
        (has_slipped_
             ? phrase("Learn",
                      "That is the end of the line. You slipped, so I shall ask for it again.")
             : phrase("Learn", "That is the whole line, without a slip.")) +
            phrase("Learn", "Lines that you know: %1 of %2.")
                .with(learnt, lesson_.main_lines.size()),
        Card::Tone::advice);
    card.buttons = {LearnButton::another};
    finish(card);
}

void OpeningDrill::on_wake() {
    play(book_move());
    go_on();
}

void OpeningDrill::note_miss() {
    has_slipped_ = true;
    world().progress.lines_missed[key_of(*line_)] = 2;
}

void OpeningDrill::take_button(const Button& button) {
    if (button == LearnButton::another) {
        choose_line();
    } else if (button == TaskButton::hint && awaits_move()) {
        Card card = card_with({});
        add_hint(card, position(), book_move(), ++hints_);
        note_miss();
        say(card);
    }
}

} // namespace champion::learn
