// Rounds of quick questions: finding and naming squares, playing written moves, and writing moves.
#pragma once

#include "activities/common/tasks/task.h"
#include "teaching/lessons/guide.h"

namespace champion::learn {

class NotationDrill : public Task {
public:
    static constexpr int questions_in_a_round = 10;

    /// The moves come from the guide's model games.
    NotationDrill(TaskContext& world, const lessons::Guide& guide, lessons::Trainer::Kind kind);

    board::BoardState board_state() const override;
    void take_move(Move move) override;
    bool take_text(std::string_view text) override;
    void take_tap(Square square) override;
    void take_button(const Button& button) override;

private:
    using Kind = lessons::Trainer::Kind;

    void on_wake() override { ask_next(); }

    /// Every other question on squares is to be answered by typing.
    bool wants_text() const {
        return kind_ == Kind::writing || (kind_ == Kind::squares && asked_ % 2 == 0);
    }
    void ask_next();
    void show_question(const Message& remark, Card::Tone tone);
    void mark(const std::optional<Message>& slip);

    Kind kind_;
    std::vector<const std::vector<Move>*> games_;
    Move move_{}; // For a square, its `to`.
    int asked_ = 0;
    int right_ = 0;
    bool has_slipped_ = false;
};

} // namespace champion::learn
