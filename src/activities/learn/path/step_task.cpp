#include "activities/learn/path/step_task.h"

#include "activities/common/tasks/task_button.h"
#include "activities/learn/path/move_step.h"
#include "activities/learn/path/play_out_step.h"
#include "activities/learn/path/small_game_step.h"
#include "chess/rules/names.h"

namespace champion::learn {

using Tone = Card::Tone;

std::unique_ptr<StepTask> StepTask::of(TaskContext& world, const path::Step& step, Terms terms) {
    if (std::holds_alternative<path::SmallGame>(step.problem)) {
        return std::make_unique<SmallGameStep>(world, step, terms);
    }
    if (std::holds_alternative<path::PlayOut>(step.problem)) {
        return std::make_unique<PlayOutStep>(world, step, terms);
    }
    return std::make_unique<MoveStep>(world, step, terms);
}

bool StepTask::offers_another_try() const {
    return card() && std::ranges::count(card()->buttons, Button(TaskButton::try_again)) > 0;
}

board::BoardState StepTask::board_state() const {
    board::BoardState state = Task::board_state();
    state.is_tapped = offers_another_try();
    return state;
}

/// Whoever reaches for a piece after a slip wants another try.
void StepTask::take_tap(Square /*square*/) {
    if (offers_another_try()) {
        take_button(TaskButton::try_again);
    }
}

Card StepTask::waiting_card(std::vector<Button> buttons, bool is_at_start) {
    is_solved_ = false;
    return {.buttons = terms_.has_one_try ? std::vector<Button>{LearnButton::do_not_know}
                                          : std::move(buttons),
            .drawing = is_at_start ? step_.marks : Marks()};
}

int StepTask::next_hint(Card& card, bool is_at_start) {
    note_help();
    card.heading = phrase("Path", "Hint");
    const int depth = ++hints_ - (is_at_start && !step_.hint.empty() ? 1 : 0);
    if (depth == 0) {
        card.text = Message::verbatim(step_.hint);
    }
    return depth;
}

void StepTask::show_hint(Card& card, Piece piece, path::Hop move, int depth) {
    if (depth == 1) {
        card.text = phrase("Path", "Move %1 in the frame.").with(the_man(piece.role()));
        card.drawing = {.noted = move.from};
    } else {
        card.text = phrase("Path", "Move %1 as the arrow shows.").with(the_man(piece.role()));
        card.drawing = {.arrows = {{move.from, move.to}}};
    }
}

void StepTask::refuse(Refutation refutation, Button other_offer) {
    note_help();
    finish({Tone::warning,
            terms_.has_one_try ? phrase("Path", "Not this time") : phrase("Path", "Not yet"),
            std::move(refutation.text),
            terms_.has_one_try ? std::vector<Button>{LearnButton::go_on}
                               : std::vector<Button>{TaskButton::try_again, std::move(other_offer)},
            std::move(refutation.drawing)});
}

void StepTask::succeed(const Message& heading, const Message& text,
                       std::vector<Button> more_offers) {
    is_solved_ = true;
    world().effects.emplace_back(Sound::success);
    more_offers.insert(more_offers.begin(), LearnButton::go_on);
    finish({Tone::advice, heading, text, std::move(more_offers)});
}

} // namespace champion::learn
