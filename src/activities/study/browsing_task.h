// Going through a game on the board. Either side may move, and a new move starts a variation.
#pragma once

#include "activities/learn/task.h"
#include "activities/study/notebook.h"

namespace champion::study {

class BrowsingTask : public learn::Task {
public:
    BrowsingTask(learn::TaskContext& world, Notebook& notebook, Color seen_by);

    bool awaits_move() const override;
    void take_move(Move move) override;
    board::BoardState board_state() const override;

    using Task::say;

    /// On a page that does not show the game, its pieces are not to be moved.
    void set_frozen(bool is_frozen) { is_frozen_ = is_frozen; }

private:
    Notebook& notebook_;
    bool is_frozen_ = false;
};

} // namespace champion::study
