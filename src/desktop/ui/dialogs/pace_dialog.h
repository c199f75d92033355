// Rate of Movement: how fast pieces glide, with a board that shows it.
#pragma once

#include "desktop/ui/commands/command_context.h"

namespace champion::ui {

void show_pace_dialog(const CommandContext& context);

} // namespace champion::ui
