// Chooses how moves are written in the move list and on paper. A choice takes effect at once.
#pragma once

#include "desktop/ui/commands/desk.h"

namespace champion::ui {

void show_history_dialog(const Desk& desk);

} // namespace champion::ui
