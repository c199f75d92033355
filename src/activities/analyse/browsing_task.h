// Going through a game on the board. Either side may move, and a new move starts a variation.
#pragma once

#include "activities/analyse/notebook.h"
#include "activities/common/tasks/task.h"

namespace champion::analyse {

class BrowsingTask : public Task {
public:
    BrowsingTask(TaskContext& world, Notebook& notebook, Color seen_by);

    bool awaits_move() const override;
    void take_move(Move move) override;
    board::BoardState board_state() const override;

private:
    Notebook& notebook_;
};

} // namespace champion::analyse
