// Plays the other side of an opening's main lines. A line that the pupil gets wrong comes back
// until it has been played right twice.
#pragma once

#include "activities/common/tasks/task.h"

namespace champion::learn {

class OpeningDrill : public Task {
public:
    /// The lesson must have main lines.
    OpeningDrill(TaskContext& world, const lessons::Lesson& lesson, Color pupil);

    void take_move(Move move) override;
    void take_button(const Button& button) override;

private:
    void on_wake() override;

    std::string key_of(const lessons::MainLine& main_line) const;
    Card card_with(Message text, Card::Tone tone = Card::Tone::plain) const;
    Move book_move() const { return line_->moves[line().moves().size()]; }
    void choose_line();
    void go_on();
    void note_miss();

    const lessons::Lesson& lesson_;
    Color pupil_;
    const lessons::MainLine* line_ = nullptr;
    bool has_slipped_ = false;
    int hints_ = 0;
};

} // namespace champion::learn
