// Walks along a line of moves, keeping the positions before and after the last one.
#pragma once

#include "chess/rules/position.h"

#include <new>

namespace champion::pgn {

class Stepper {
public:
    explicit Stepper(const Position& start) : positions_{start, start} {}

    const Position& now() const { return positions_[now_]; }
    const Position& before() const { return positions_[now_ ^ 1]; }

    /// The new position is made where it will stay. Assignment would copy it straight after it was
    /// written piecemeal, which stalls the processor.
    void play(Move move) {
        now_ ^= 1;
        new (&positions_[now_]) Position(before().after_move_or_pass(move));
    }

private:
    std::array<Position, 2> positions_;
    std::size_t now_ = 0;
};

} // namespace champion::pgn
