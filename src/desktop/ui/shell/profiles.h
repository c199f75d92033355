// Adding, renaming and removing the people who share this computer.
#pragma once

#include "desktop/ui/commands/command_context.h"

class QMenu;

namespace champion::ui {

/// A round button with the initial of whoever has the window. It opens `menu`.
QWidget* profile_button(const services::ProfileKeeper& profiles, QMenu& menu);

void ask_for_new_profile(const CommandContext& context);
void ask_for_profile_name(const CommandContext& context);
void ask_to_remove_profile(const CommandContext& context);

} // namespace champion::ui
