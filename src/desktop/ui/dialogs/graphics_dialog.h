// Mixes and matches the set, the board and the background, with pictures of each. A choice takes
// effect at once.
#pragma once

#include "desktop/ui/commands/command_context.h"

namespace champion::ui {

/// For the view that is showing.
void show_graphics_dialog(const CommandContext& context);

/// Warns first if plain mode is to go off on a display that needs it.
void switch_plain_mode(const CommandContext& context);

} // namespace champion::ui
