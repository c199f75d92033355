// Print: the pages as they will look, on their way to a printer or a PDF file.
#pragma once

#include "desktop/print/printout.h"
#include "desktop/ui/commands/command_context.h"

namespace champion::ui {

/// `save_as_pdf` is called if the user asks for a file instead.
void show_print_dialog(const CommandContext& context, print::Printout printout,
                       std::function<void()> save_as_pdf);

} // namespace champion::ui
