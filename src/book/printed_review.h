// A reviewed game on paper: its moves, with a diagram and the coach's words at each mistake.
#pragma once

#include "coach/review.h"
#include "game/game.h"

class QPagedPaintDevice;

namespace champion::book {

/// The comments of `game` are printed too. Diagrams are as `seen_by` sees the board.
void print_review(QPagedPaintDevice& device, const Game& game, const coach::Review& review,
                  Color seen_by);

} // namespace champion::book
