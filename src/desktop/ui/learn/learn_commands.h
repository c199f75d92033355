// What the commands of the menus mean in Learn.
#pragma once

#include "desktop/ui/commands/command_context.h"
#include "desktop/ui/learn/learn_panel.h"

namespace champion::ui {

PlaceCommands learn_commands(const CommandContext& context, LearnPanel& panel);

} // namespace champion::ui
