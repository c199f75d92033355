// Holds the window open until what the user has played is safely on the disk.
#pragma once

#include "desktop/ui/commands/command_context.h"

namespace champion::ui {

/// Pauses the game and waits for every save. Calls `quit` if the game is safe, or if the user
/// accepts its loss, and otherwise `stay`.
void prepare_to_quit(const CommandContext& context, const std::function<void()>& quit,
                     const std::function<void()>& stay);

} // namespace champion::ui
