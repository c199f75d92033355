// The board as a screen reader finds it: a table of 64 named cells, with the eighth rank on top.
#pragma once

#include "desktop/ui/board/board_widget.h"

namespace champion::ui {

void make_boards_accessible();

/// "e4, white pawn", and whether it is picked up or can be moved to.
QString spoken_name(const BoardWidget& board, Square square);

void report_cursor(BoardWidget& board, Square square);
void report_changes(BoardWidget& board, const Placement& before);

} // namespace champion::ui
