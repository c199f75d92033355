// A study around the board: a desk with a leather top, and walls of books. The desk's top is at
// height zero, and is lowered to lie under the board.
#pragma once

#include "graphics/shapes/board_design.h"

namespace champion::shapes {

/// Something that lies on the desk and casts a shadow.
struct Footprint {
    glm::vec2 centre;
    glm::vec2 half_size;
    float degrees;
};

struct StudyRoom {
    std::vector<BoardVertex> things; ///< On the desk.
    std::vector<Footprint> footprints;
    std::vector<BoardVertex> room; ///< From the nearest to the farthest, for any viewpoint.
};

StudyRoom make_study();

} // namespace champion::shapes
