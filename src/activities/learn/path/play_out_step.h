// A position that is played to its end against the tables or the engine. A move that throws the
// result away is refuted at once, and can be taken back.
#pragma once

#include "activities/learn/path/step_task.h"

namespace champion::learn {

class PlayOutStep : public StepTask {
public:
    static constexpr std::size_t moves_to_hold = 12;

    PlayOutStep(TaskContext& world, const path::Step& step, Terms terms);

    void take_move(Move move) override;
    void take_button(const Button& button) override;

protected:
    virtual void reach_aim(const Message& heading);

private:
    Card waiting();
    void on_answer(const analysis::Info& info) override;
    void on_wake() override;

    bool is_to_draw() const { return play_out_.aim == lessons::Aim::draw; }
    bool has_slipped(analysis::Score score) const;
    bool has_won_enough(Move reply) const;
    bool has_ended();
    void give_hint(Move best);

    const path::PlayOut& play_out_;
    Move reply_{};
};

} // namespace champion::learn
