// A diagram or a move of the text on the board, where the pupil may try moves for both sides.
#pragma once

#include "activities/learn/task.h"

namespace champion::learn {

class Reading : public Task {
public:
    Reading(Surroundings& world, guide::Passage passage, std::size_t ply);

    board::Tableau tableau() const override;
    bool awaits_move() const override { return true; }
    void take_move(Move move) override;

    /// Back along the moves on the board, or on along the passage.
    bool can_step(int by) const;
    void step(int by);

    /// Empty once the pupil has left the passage.
    std::optional<std::size_t> ply() const;

private:
    void describe();

    guide::Passage passage_;
};

} // namespace champion::learn
