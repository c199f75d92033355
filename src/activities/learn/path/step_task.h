// What all kinds of step share: their words, their hints, and whether the pupil needed any help.
#pragma once

#include "activities/common/tasks/task.h"
#include "activities/learn/buttons.h"
#include "activities/learn/path/refutation.h"
#include "teaching/path/path.h"

#include <memory>

namespace champion::learn {

class StepTask : public Task {
public:
    struct Terms {
        bool may_name_squares = true;
        bool has_one_try = false; ///< As in the placement test, which gives no hints either.
    };

    /// The step must outlive the task.
    static std::unique_ptr<StepTask> of(TaskContext& world, const path::Step& step, Terms terms);

    Message title() const override { return Message::verbatim(step_.task); }
    board::BoardState board_state() const override;

    /// What the pupil needs to know. It is empty once that is out of date.
    virtual Message note() const { return Message::verbatim(step_.note); }

    /// Whether it has been solved with no slip and no hint.
    bool is_clean() const { return is_solved_ && !has_had_help_; }
    bool is_solved() const { return is_solved_; }

    void take_tap(Square square) override;

protected:
    StepTask(TaskContext& world, const path::Step& step, Terms terms)
        : Task(world), step_(step), terms_(terms) {}

    const path::Step& step() const { return step_; }
    const Terms& terms() const { return terms_; }

    /// The card while a move is awaited. It has no words, unless a hint adds them.
    Card waiting_card(std::vector<Button> buttons, bool is_at_start);

    /// Counts a hint. The first one at the start is the step's own words, which it puts on the
    /// card. Otherwise it returns how much is to be shown: 1 for the piece, and more for the move.
    int next_hint(Card& card, bool is_at_start);

    /// Frames the piece, or draws its move.
    static void show_hint(Card& card, Piece piece, path::Hop move, int depth);

    void note_help() { has_had_help_ = true; }
    void forget_hints() { hints_ = 0; }
    void refuse(Refutation refutation, Button other_offer);
    void succeed(const Message& heading, const Message& text, std::vector<Button> more_offers = {});

private:
    bool offers_another_try() const;

    const path::Step& step_;
    Terms terms_;
    int hints_ = 0;
    bool has_had_help_ = false;
    bool is_solved_ = false;
};

} // namespace champion::learn
