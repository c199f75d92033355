// An ending played out against perfect resistance, with each of the pupil's moves measured.
#pragma once

#include "activities/common/tasks/task.h"

namespace champion::learn {

class EndingTask : public Task {
public:
    /// To win with the stronger side, or to hold the draw with the weaker.
    EndingTask(TaskContext& world, lessons::Trainer trainer);

    board::BoardState board_state() const override;
    void take_move(Move move) override;
    void take_button(const Button& button) override;

    /// As `lessons::Progress::endings_done` has it.
    static std::string key_of(const lessons::Trainer& trainer);

private:
    enum class Question : std::uint8_t { deal, move, hint };

    void on_answer(const analysis::Info& info) override;
    void on_wake() override;

    bool is_to_win() const { return trainer_.kind == lessons::Trainer::Kind::win_ending; }
    Card card_with(Message text, Card::Tone tone = Card::Tone::plain) const;
    void deal();
    void consider_deal(const analysis::Info& info);
    void measure(const analysis::Info& reply);
    bool has_ended();
    void succeed(const Message& words);
    void fail(const Message& words, std::vector<Arrow> arrows = {});

    lessons::Trainer trainer_;
    Question question_ = Question::deal;
    int deals_ = 0;
    std::vector<int> mate_in_; // Before each of the pupil's moves.
    Move reply_{};
    int hints_ = 0;
};

} // namespace champion::learn
