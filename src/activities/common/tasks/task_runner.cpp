#include "activities/common/tasks/task_runner.h"

#include "activities/common/move_cards.h"
#include "activities/common/tasks/task_button.h"
#include "chess/arbiter/ending.h"
#include "chess/arbiter/refusal.h"
#include "chess/notation/move_reader.h"
#include "chess/rules/legal_moves.h"

namespace champion {

std::optional<Square> TaskRunner::promotion_square() const {
    return promotion_ ? std::optional(promotion_->to()) : std::nullopt;
}

board::BoardState TaskRunner::board_state() const {
    board::BoardState board_state = task_->board_state();
    if (promotion_) {
        board_state = {board_state.placement};
        board_state.placement.set(promotion_->to(),
                                  board_state.placement.remove(promotion_->from()));
    } else if (const auto shown = card()) {
        board_state.marks.add(shown->drawing);
    }
    return board_state;
}

std::unique_ptr<Task> TaskRunner::take_up(std::unique_ptr<Task> task) {
    if (task_->is_asking() && !task->is_asking()) {
        world_.effects.emplace_back(output::CancelSearch{});
    }
    on(input::Cancel{});
    return std::exchange(task_, std::move(task));
}

void TaskRunner::on(input::MovePiece piece) {
    if (piece.from == piece.to) {
        task_->take_tap(piece.to);
    } else if (!task_->take_gesture(piece.from, piece.to) && task_->awaits_move()) {
        if (const auto move = move_between(position(), piece.from, piece.to)) {
            make(*move);
            return;
        }
        promotion_ = move_between(position(), piece.from, piece.to, Role::queen);
        notice_ = promotion_
                      ? promotion_card()
                      : arbiter_card(why_not(task_->line(), Attempt{piece.from, piece.to})->why,
                                     {CardButton::dismiss});
    }
}

void TaskRunner::on(const input::TypeMove& typed) {
    on(input::Cancel{});
    if (task_->take_text(typed.text)) {
        world_.effects.emplace_back(output::ClearTyping{});
        return;
    }
    if (shows(TaskButton::try_again) && !task_->awaits_move()) { // A fresh answer is another try.
        task_->take_button(TaskButton::try_again);
    }
    if (!task_->awaits_move()) {
        return;
    }
    const auto move = read_move(position(), typed.text);
    if (move) {
        world_.effects.emplace_back(output::ClearTyping{});
        make(*move);
        return;
    }
    const auto refusal = why_not(task_->line(), move.error());
    notice_ = refusal ? arbiter_card(refusal->why) : misreading_card(move.error());
    notice_->buttons = {CardButton::dismiss};
}

void TaskRunner::on(input::Promote promote) {
    if (const auto move = promotion_ ? move_between(position(), promotion_->from(),
                                                    promotion_->to(), promote.role)
                                     : std::nullopt) {
        make(*move);
    }
}

void TaskRunner::on(input::Cancel /*unused*/) {
    promotion_.reset();
    notice_.reset();
}

void TaskRunner::make(Move move) {
    on(input::Cancel{});
    task_->take_move(move);
}

bool TaskRunner::shows(const Button& button) const {
    const auto shown = card();
    return shown && std::ranges::count(shown->buttons, button) > 0;
}

} // namespace champion
