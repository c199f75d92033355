// An annotated game on paper: its moves, variations and comments, with the diagrams that the user
// has asked for, and the coach's words at each mistake.
#pragma once

#include "chess/game/game.h"
#include "teaching/coach/review.h"

class QPagedPaintDevice;

namespace champion::pages {

struct PrintedGame {
    Game game;
    std::optional<coach::Review> review; ///< Of its main line. Empty to leave the coach out.
    Color seen_by = Color::white;
    MoveStyle style;
};

void print_game(QPagedPaintDevice& device, const PrintedGame& printed);

} // namespace champion::pages
