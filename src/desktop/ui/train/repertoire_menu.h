// The ways to fill a repertoire at once, to check it and to export it.
#pragma once

#include "desktop/ui/commands/command_context.h"

class QMenu;

namespace champion::ui {

/// For the repertoire that is open. The menu deletes itself when it closes.
QMenu* repertoire_menu(const CommandContext& context);

} // namespace champion::ui
