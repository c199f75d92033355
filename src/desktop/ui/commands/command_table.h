// Every command of the five menus.
#pragma once

#include "desktop/ui/commands/command.h"
#include "desktop/ui/commands/desk.h"

namespace champion::ui {

/// The commands refer to `desk`, which must outlive them.
Commands command_table(const Desk& desk);

} // namespace champion::ui
