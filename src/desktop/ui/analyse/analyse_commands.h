// What the commands of the menus mean in Analyse.
#pragma once

#include "desktop/ui/commands/command_context.h"
#include "desktop/ui/shell/place.h"

namespace champion::ui {

PlaceCommands analyse_commands(const CommandContext& context);

} // namespace champion::ui
