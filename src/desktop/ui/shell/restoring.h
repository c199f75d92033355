// Going back to a backup. Its files replace those that a window has open, so the work is done after
// one window has closed and before the next opens.
#pragma once

#include "desktop/ui/commands/command_context.h"

namespace champion::ui {

/// Asks which backup, and whether the user is sure. Then the window closes.
void ask_to_restore(const CommandContext& context);

/// Shows its progress in a dialog, and returns what the next window is to say of the outcome.
Card restore_between_windows(profile::BackupJob job);

} // namespace champion::ui
