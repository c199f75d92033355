// A game played again from its turning point, against an opponent of the user's own strength. The
// engine watches at full strength, and speaks up if the user lets it slip again.
#pragma once

#include "activities/train/train_context.h"

namespace champion::train {

class ReplayTask : public Task {
public:
    /// A position that is still won, or still held, after so many moves has been done right.
    static constexpr std::size_t moves_to_play = 20;

    ReplayTask(TrainContext& context, schedule::Replay replay);

    Message title() const override;
    const coach::Remark* remark() const override { return &slip_; }
    void take_move(Move move) override;
    void take_button(const Button& button) override;

private:
    enum class Question : std::uint8_t { standing, best_before, reply, hint };

    void on_answer(const analysis::Info& info) override;
    void on_wake() override;
    void ask(Question question);
    void judge(const std::optional<analysis::Info>& best_before);
    bool is_on_course() const;
    bool has_ended();
    void await_move();
    void conclude(bool is_done_right, Card card);
    std::size_t moves_played() const { return line().moves().size() / 2; }
    Card card_with(Message text, std::vector<Button> buttons) const;

    TrainContext& context_;
    schedule::Replay replay_;
    Question question_ = Question::standing;
    analysis::Info after_move_; // The engine's opinion after the user's last move.
    Move reply_{};
    coach::Remark slip_;
    int hints_ = 0;
    bool has_had_help_ = false;
    bool is_recorded_ = false;
};

} // namespace champion::train
