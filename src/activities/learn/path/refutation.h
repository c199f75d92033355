// Why an answer to a step is wrong, in words that a beginner follows.
#pragma once

#include "activities/common/card.h"
#include "teaching/coach/case.h"
#include "teaching/lessons/lesson.h"

namespace champion::learn {

struct Refutation {
    Message text;
    Marks drawing;
};

struct WrongMove {
    coach::Case studied;
    Move wanted;
    lessons::Exercise::Goal goal;
    std::size_t moves_left = 1; ///< Of the solution, this one included.
    bool may_name_squares = true;
};

/// It draws the reply, unless the move is a fair one that was only not asked for.
Refutation refute(const WrongMove& wrong);

/// Of a move that has ended the game in a draw.
Refutation refute_draw(const Line& game);

} // namespace champion::learn
