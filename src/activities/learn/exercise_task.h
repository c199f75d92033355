// An exercise being solved. A move that is not the book's is judged: it is accepted if it is as
// good, and otherwise its refutation is played on the board.
#pragma once

#include "activities/common/tasks/task.h"

namespace champion::learn {

class ExerciseTask : public Task {
public:
    ExerciseTask(TaskContext& world, const lessons::Lesson& lesson, std::size_t index);

    std::size_t index() const { return index_; }

    void take_move(Move move) override;
    bool take_text(std::string_view text) override;
    void take_button(const Button& button) override;

private:
    enum class Stage : std::uint8_t { solving, scoring_book, scoring_move, refuting };

    void on_answer(const analysis::Info& info) override;
    void on_wake() override;

    Card card_with(Message text, Card::Tone tone, std::vector<Button> buttons) const;
    void ask_for_move(Message text);
    void go_on(bool is_book_move);
    void judge(const analysis::Info& reply);
    void refuse(const Message& why);
    void give_hint();

    const lessons::Lesson& lesson_;
    std::size_t index_;
    const lessons::Exercise& exercise_;
    std::vector<Move> script_;    // The solution, or the pupil's own way to the mate.
    std::size_t right_plies_ = 0; // How much of the line on the board is right.
    Stage stage_ = Stage::solving;
    analysis::Score book_score_;
    std::vector<Move> refutation_; // What is still to be played of it.
    int hints_ = 0;
};

} // namespace champion::learn
