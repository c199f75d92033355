// Building a repertoire on the board. The user moves for both sides, and nothing is kept until they
// add the line. Each new move of their own is shown to the engine.
#pragma once

#include "activities/train/train_context.h"

namespace champion::train {

class BuilderTask : public Task {
public:
    BuilderTask(TrainContext& context, const event::OpenRepertoire& start);

    board::BoardState board_state() const override;
    bool awaits_move() const override { return true; }
    const coach::Remark* remark() const override;
    void take_move(Move move) override;
    void take_button(const Button& button) override;

    /// Back along the line, or on along the first move of the repertoire.
    bool can_step(input::Step step) const;
    void step(input::Step step);

    void add_lines(const event::AddLines& more);
    void write_note(std::string_view words);

    /// Of the line's last move. Null unless that is in the repertoire.
    const repertoire::Entry* entry() const;

    /// Brings the card up to date with the repertoire, and keeps the remark that it began with.
    void describe_again();

private:
    void describe(Message remark = {});
    void on_answer(const analysis::Info& info) override;
    const repertoire::Repertoire& repertoire() const { return context_.repertoires[seen_by()]; }
    repertoire::Repertoire& edit();
    Position before_last_move() const { return line().position_after(line().moves().size() - 1); }
    bool has_new_moves() const;
    const repertoire::UnsoundMove* unsound() const;
    Message guidance() const;
    Message long_note() const;
    void check_last_move();

    TrainContext& context_;
    Message remark_;
    std::optional<repertoire::Repertoire> before_change_;
    std::optional<repertoire::Audit> audit_;
};

} // namespace champion::train
