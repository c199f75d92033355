// A diagram or a move of the text on the board, where the pupil may try moves for both sides.
#pragma once

#include "activities/common/tasks/task.h"

namespace champion::learn {

class DiagramTask : public Task {
public:
    DiagramTask(TaskContext& world, lessons::Passage passage, std::size_t ply);

    board::BoardState board_state() const override;
    bool awaits_move() const override { return true; }
    void take_move(Move move) override;

    /// Back along the moves on the board, or on along the passage.
    bool can_step(int by) const;
    void step(int by);

    /// Empty once the pupil has left the passage.
    std::optional<std::size_t> ply() const;

private:
    void describe();

    lessons::Passage passage_;
};

} // namespace champion::learn
