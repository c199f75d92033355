// The game on its way out of the program: to the clipboard, a printer, a PDF or a picture.
#pragma once

#include "desktop/print/score_sheet.h"
#include "desktop/ui/commands/desk.h"

namespace champion::ui {

void copy_game(const Desk& desk);

/// The one that is on the board.
void copy_position(const Desk& desk);

void print_score_sheet(const Desk& desk);
void print_chapter(const Desk& desk);
void print_review(const Desk& desk);

/// With the coach's verdicts, and the user's own lines and comments.
void save_review(const Desk& desk);

void export_score_sheet(const Desk& desk);
void export_board(const Desk& desk);

print::Sheet score_sheet_of(const play::Record& record, MoveStyle style);

/// The board as it is shown, as a PNG file's contents.
QByteArray png_of(const QImage& picture);
QSize export_size(platform::View view);

} // namespace champion::ui
