// What Save, Print, Undo and the other commands of the menus do in Analyse.
#pragma once

#include "desktop/ui/analyse/analyse_panel.h"
#include "desktop/ui/commands/command_context.h"

namespace champion::ui {

PlaceCommands analyse_commands(const CommandContext& context, AnalysePanel& panel);

} // namespace champion::ui
