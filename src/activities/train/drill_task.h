// Plays the other side of a line of the user's repertoire. It leads to one move that is due, and
// goes on from there for as long as it meets others.
#pragma once

#include "activities/train/train_context.h"

namespace champion::train {

class DrillTask : public Task {
public:
    /// It ends after asking for `most` of the moves that are due.
    DrillTask(TrainContext& context, repertoire::Branch target, int most);

    Message title() const override;
    void take_move(Move move) override;
    void take_button(const Button& button) override;

private:
    void on_wake() override;
    const repertoire::Repertoire& repertoire() const { return context_.repertoires[seen_by()]; }

    /// Of either side. There is none where the line is to end.
    Move next_move() const;
    Move reply_that_leads_to_a_due_move() const;
    void go_on(const Message& remark);
    void note(Move wanted, bool is_right);
    Card card_with(Message text, Card::Tone tone) const;

    TrainContext& context_;
    Line route_; // To the move that it is for, and with that.
    int left_;
    int slips_ = 0;
    int hints_ = 0;
    bool is_noted_ = false; // The move that is being asked for.
};

} // namespace champion::train
