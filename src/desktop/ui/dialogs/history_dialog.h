// Chooses how moves are written in the move list and on paper. A choice takes effect at once.
#pragma once

#include "desktop/ui/commands/command_context.h"

namespace champion::ui {

void show_history_dialog(const CommandContext& context);

} // namespace champion::ui
