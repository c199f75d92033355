// An annotated game on paper: its moves, variations and comments, with the diagrams that the user
// has asked for, and the coach's words at each mistake.
#pragma once

#include "chess/game/game.h"
#include "desktop/print/printout.h"
#include "teaching/coach/review.h"

namespace champion::pages {

struct PrintedGame {
    Game game;
    std::optional<coach::Review> review; ///< Of its main line. Empty to leave the coach out.
    Color seen_by = Color::white;
    MoveStyle style;
};

void print_game(const print::PageWriter& writer, const PrintedGame& printed);

} // namespace champion::pages
