// A puzzle being solved, or a mistake being tried again. A move that is not the solution's is
// judged: it is accepted if it is as good, and otherwise the coach says what is wrong with it.
#pragma once

#include "activities/common/tasks/task.h"
#include "teaching/coach/appraisal.h"
#include "teaching/coach/remark.h"
#include "teaching/puzzles/puzzle.h"

namespace champion {

class PuzzleTask : public Task {
public:
    struct Terms {
        Message heading;
        Message prompt;
        bool is_one_move = false;    ///< The rest of the solution only explains the first.
        std::vector<Button> ways_on; ///< Once it is over.
        std::optional<Button> skip;  ///< Before that.
        Message title;

        /// The pupil's own side, if they are to find the other's move.
        std::optional<Color> seen_by;

        /// It is never accepted, whatever the engine thinks of it now.
        Move known_mistake{};
    };

    PuzzleTask(TaskContext& world, puzzles::Puzzle puzzle, Terms terms);

    const puzzles::Puzzle& puzzle() const { return puzzle_; }

    Message title() const override { return terms_.title; }
    const coach::Remark* remark() const override { return &remark_; }
    Line whole_line() const override;
    std::optional<std::size_t> first_ply() const override { return puzzle_.game.moves().size(); }

    void take_move(Move move) override;
    void take_button(const Button& button) override;

protected:
    explicit PuzzleTask(TaskContext& world) : Task(world) {}

    /// Starts afresh.
    void pose(puzzles::Puzzle puzzle, Terms terms);

    /// Whether it was solved at the first try with no hint. That is told once, as soon as it is
    /// known.
    virtual void on_settled(bool /*is_solved*/) {}

private:
    Color mover() const override { return puzzle_.game.position().turn(); }
    bool is_good_enough(const coach::Case& studied, const coach::Appraisal& appraisal) const;
    void on_answer(const analysis::Info& answer) override;
    void on_wake() override;

    Move wanted() const { return puzzle_.solution[right_plies_]; }
    Line right_line() const { return line().first(puzzle_.game.moves().size() + right_plies_); }
    void ask_for_move(Message text);
    void go_on();
    void conclude(const Message& verdict);
    void settle(bool is_solved);

    puzzles::Puzzle puzzle_;
    Terms terms_;
    std::size_t right_plies_ = 0;
    std::optional<analysis::Info> best_; // While a move is being judged.
    coach::Remark remark_;
    int hints_ = 0;
    bool is_settled_ = false;
};

} // namespace champion
