// The arbiter's or the coach's evidence, as positions to step through. The game itself stays where
// it is.
#pragma once

#include "activities/common/board/board_state.h"
#include "activities/common/card.h"
#include "chess/rules/line.h"
#include "core/base/time.h"

namespace champion {

class Demonstration {
public:
    enum class Subject : std::uint8_t { repetitions, count, helpmate, forced_line, mate };

    /// `sequel` is the written move of a claim, or the helpmate.
    Demonstration(Subject subject, Line game, const std::vector<Move>& sequel);

    /// The remark's line, which plays by itself until the user steps through it.
    Demonstration(const coach::Remark& remark, Instant now);

    bool is_the_coachs() const { return is_the_coachs_; }
    std::optional<Instant> next_wake() const { return due_; }
    void wake(Instant now);

    bool can_step(int by) const { return shown_ + by >= 0 && shown_ + by < std::ssize(slides_); }
    void step(int by);

    board::BoardState board_state() const;
    Card card() const;

private:
    struct Slide {
        std::size_t ply;
        Message text;
        Marks drawing;
    };

    Message moment(std::size_t ply) const;
    void add_sequel(std::size_t start, const Message& introduction);

    Line game_;
    std::vector<Slide> slides_;
    int shown_ = 0;
    MoveStyle style_;
    bool is_the_coachs_ = false;
    std::optional<Instant> due_;
};

} // namespace champion
