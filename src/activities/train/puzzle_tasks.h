// Puzzles and mistakes whose outcome is recorded.
#pragma once

#include "activities/common/tasks/puzzle_task.h"
#include "activities/train/train_context.h"

namespace champion::train {

class RatedPuzzle : public PuzzleTask {
public:
    RatedPuzzle(TrainContext& context, const puzzles::Puzzle& puzzle, bool can_skip);

private:
    void on_settled(bool is_solved) override;

    TrainContext& context_;
};

/// Where the mistake allowed a tactic, the user is first asked for that, every other time that it
/// comes.
class MistakeTask : public PuzzleTask {
public:
    MistakeTask(TrainContext& context, schedule::Mistake mistake, bool can_skip);

    void take_button(const Button& button) override;

private:
    void on_settled(bool is_solved) override;
    void ask_for_threat(const schedule::Threat& threat);
    void ask_for_better_move();
    Message origin() const;
    std::string played() const;

    TrainContext& context_;
    schedule::Mistake mistake_;
    bool can_skip_;
    bool is_asking_for_threat_ = false;
    bool has_missed_threat_ = false;
};

} // namespace champion::train
