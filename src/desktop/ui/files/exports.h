// What the places share to copy, print and export what they show.
#pragma once

#include "desktop/print/printout.h"
#include "desktop/ui/commands/command_context.h"

namespace champion::ui {

void copy_game(const CommandContext& context, const Game& game);
void copy_position(const CommandContext& context, const Position& position);

/// `name` is offered for the file.
void export_pdf(const CommandContext& context, const QString& title, const QString& name,
                const print::Printout& printout);
void offer_to_print(const CommandContext& context, const QString& name,
                    const print::Printout& printout);
void export_board(const CommandContext& context);
void copy_picture(const CommandContext& context);

QByteArray png_of(const QImage& picture);
QSize export_size(profile::View view);

} // namespace champion::ui
