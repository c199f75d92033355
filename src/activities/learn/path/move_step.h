// A step with a move or a few to find. Any other move is judged: it is accepted if it is as good,
// and otherwise refuted.
#pragma once

#include "activities/learn/path/step_task.h"

namespace champion::learn {

class MoveStep : public StepTask {
public:
    MoveStep(TaskContext& world, const path::Step& step, Terms terms);

    Message title() const override;
    Message note() const override { return right_plies_ == 0 ? StepTask::note() : Message(); }
    void take_move(Move move) override;
    void take_button(const Button& button) override;

private:
    void on_answer(const analysis::Info& info) override;
    void on_wake() override;

    Move wanted() const { return script_[right_plies_]; }
    bool is_on_the_writers_line() const { return script_ == exercise_.solution; }
    void await_move();
    void ask(const Line& game);
    void go_on();
    void judge(const analysis::Info& reply);
    void refuse_with(Refutation refutation);
    void accept_other_move();

    const lessons::Exercise& exercise_;
    std::vector<Move> script_; // The solution, or the pupil's own way to the mate.
    std::size_t right_plies_ =
        0; // How much of the line on the board was right when it was last the pupil's turn.
    std::optional<analysis::Info> best_; // While a move is being judged.
    bool is_showing_ = false;            // The solution is playing by itself.
};

} // namespace champion::learn
