#include "activities/learn/task_runner.h"

#include "activities/play/wording.h"
#include "chess/arbiter/ending.h"
#include "chess/arbiter/refusal.h"
#include "chess/notation/move_reader.h"
#include "chess/rules/legal_moves.h"

namespace champion::learn {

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

void TaskRunner::take_up(std::unique_ptr<Task> task) {
    if (task_->is_asking() && !task->is_asking()) {
        world_.effects.emplace_back(play::effect::CancelSearch{});
    }
    task_ = std::move(task);
    on(play::event::Cancel{});
}

void TaskRunner::on(play::event::MovePiece piece) {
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

void TaskRunner::on(const play::event::TypeMove& typed) {
    on(play::event::Cancel{});
    if (task_->take_text(typed.text)) {
        world_.effects.emplace_back(play::effect::ClearTyping{});
        return;
    }
    if (offers(play::Offer::try_again) && !task_->awaits_move()) { // A fresh answer is another try.
        task_->take_offer(play::Offer::try_again);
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

void TaskRunner::on(play::event::Promote promote) {
    if (const auto move = promotion_ ? move_between(position(), promotion_->from(),
                                                    promotion_->to(), promote.role)
                                     : std::nullopt) {
        make(*move);
    }
}

void TaskRunner::on(play::event::Cancel /*unused*/) {
    promotion_.reset();
    notice_.reset();
}

void TaskRunner::make(Move move) {
    on(play::event::Cancel{});
    task_->take_move(move);
}

bool TaskRunner::offers(play::Offer offer) const {
    const auto shown = card();
    return shown && std::ranges::count(shown->offers, offer) > 0;
}

} // namespace champion::learn
