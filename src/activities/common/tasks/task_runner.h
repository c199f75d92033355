// Holds the task that is on the board, and turns what the user does there into legal moves for it.
#pragma once

#include "activities/common/input.h"
#include "activities/common/tasks/task.h"

#include <memory>

namespace champion {

class TaskRunner {
public:
    TaskRunner(TaskContext& world, std::unique_ptr<Task> task)
        : world_(world), task_(std::move(task)) {}

    Task& task() const { return *task_; }

    /// Gives back the one before.
    std::unique_ptr<Task> take_up(std::unique_ptr<Task> task);

    std::optional<Square> promotion_square() const;
    board::BoardState board_state() const;
    std::optional<Card> card() const { return notice_ ? notice_ : task_->card(); }

    /// What has interrupted the task's own card, such as a refused move.
    const std::optional<Card>& notice() const { return notice_; }

    /// Whether the card makes that offer.
    bool shows(const Button& button) const;

    void on(input::MovePiece piece);
    void on(const input::TypeMove& typed);
    void on(input::Promote promote);
    void on(input::Cancel /*unused*/);
    void on(const input::Notify& notify) { notice_ = notify.card; }
    void on(input::Wake /*unused*/) const { task_->wake(); }
    void on(const uci::Answer& answer) const { task_->hear(answer); }
    void on(const uci::Fault& /*fault*/) const { task_->hear_of_failure(); }

private:
    const Position& position() const { return task_->line().position(); }
    void make(Move move);

    TaskContext& world_;
    std::unique_ptr<Task> task_;
    std::optional<Move> promotion_;
    std::optional<Card> notice_;
};

} // namespace champion
