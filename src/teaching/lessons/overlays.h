// Marks that show a positional idea, and are worked out again for every position.
#pragma once

#include "chess/game/marks.h"
#include "chess/rules/position.h"

namespace champion::lessons {

enum class Overlay : std::uint8_t {
    none,
    space,    ///< Dots where White attacks Black's half, and crosses where Black attacks White's.
    pawns,    ///< Frames on isolated, doubled and backward pawns, and circles on passed ones.
    mobility, ///< Dots on the safe squares of the viewer's pieces.
};

Marks marks_of(Overlay overlay, const Position& position, Color viewer);

} // namespace champion::lessons
