// Every command of the five menus.
#pragma once

#include "desktop/ui/commands/command.h"
#include "desktop/ui/commands/command_context.h"

namespace champion::ui {

/// The commands refer to `context`, which must outlive them.
Commands command_table(const CommandContext& context);

} // namespace champion::ui
