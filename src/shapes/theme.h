// One look of the 3D board: which materials the pieces, the board and the table are made of.
#pragma once

#include "shapes/board_design.h"

namespace champion::shapes {

struct Theme {
    ByColor<Finish> finishes = ivory_and_ebony;
    BoardDesign board = walnut_board();
    Cloth cloth = green_felt;
};

} // namespace champion::shapes
