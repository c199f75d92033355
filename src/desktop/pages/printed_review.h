// A reviewed game on paper: its moves, with a diagram and the coach's words at each mistake.
#pragma once

#include "chess/game/game.h"
#include "teaching/coach/review.h"

class QPagedPaintDevice;

namespace champion::pages {

/// The comments of `game` are printed too. Diagrams are as `seen_by` sees the board.
void print_review(QPagedPaintDevice& device, const Game& game, const coach::Review& review,
                  Color seen_by);

} // namespace champion::pages
