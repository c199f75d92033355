// A step that is a small game with no kings. The task's own line of moves plays no part in it.
#pragma once

#include "activities/common/tasks/task_button.h"
#include "activities/learn/path/step_task.h"

namespace champion::learn {

class SmallGameStep : public StepTask {
public:
    SmallGameStep(TaskContext& world, const path::Step& step, Terms terms);

    board::BoardState board_state() const override;
    void take_move(Move /*move*/) override {}
    bool take_gesture(Square from, Square to) override;
    bool take_text(std::string_view text) override;
    void take_button(const Button& button) override;

private:
    void on_wake() override;

    const path::SmallGame& start() const { return std::get<path::SmallGame>(step().problem); }
    Card waiting() {
        return waiting_card({TaskButton::hint, LearnButton::start_again, LearnButton::skip},
                            moves_ == 0);
    }
    void restart();
    void show(path::Hop hop);
    void explain_illegal(path::Hop hop);
    void conclude();
    void give_hint();

    path::SmallGame game_;
    Bitboard last_move_;
    std::size_t moves_ = 0;
};

} // namespace champion::learn
