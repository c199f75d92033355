// Mixes and matches the set, the board and the background, with pictures of each. A choice takes
// effect at once.
#pragma once

#include "desktop/ui/commands/desk.h"

namespace champion::ui {

/// For the view that is showing.
void show_graphics_dialog(const Desk& desk);

/// Warns first if plain mode is to go off on a display that needs it.
void switch_plain_mode(const Desk& desk);

} // namespace champion::ui
