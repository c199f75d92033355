// Rate of Movement: how fast pieces glide, with a board that shows it.
#pragma once

#include "desktop/ui/commands/desk.h"

namespace champion::ui {

void show_pace_dialog(const Desk& desk);

} // namespace champion::ui
