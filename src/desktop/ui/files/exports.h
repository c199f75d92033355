// The game on its way out of the program: to the clipboard, a printer, a PDF or a picture.
#pragma once

#include "desktop/print/score_sheet.h"
#include "desktop/ui/commands/command_context.h"

namespace champion::ui {

void copy_game(const CommandContext& context);

/// The one that is on the board.
void copy_position(const CommandContext& context);

void print_score_sheet(const CommandContext& context);
void print_chapter(const CommandContext& context);
void print_review(const CommandContext& context);

/// With the coach's verdicts, and the user's own lines and comments.
void save_review(const CommandContext& context);

void export_score_sheet(const CommandContext& context);
void export_board(const CommandContext& context);

print::Sheet score_sheet_of(const play::Record& record, MoveStyle style);

/// The board as it is shown, as a PNG file's contents.
QByteArray png_of(const QImage& picture);
QSize export_size(services::View view);

} // namespace champion::ui
