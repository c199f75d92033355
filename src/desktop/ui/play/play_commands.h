// What the commands of the menus mean in Play.
#pragma once

#include "desktop/print/score_sheet.h"
#include "desktop/ui/commands/command_context.h"
#include "desktop/ui/shell/place.h"

namespace champion::ui {

PlaceCommands play_commands(const CommandContext& context);

/// A command that is enabled exactly when the match allows its event.
Behaviour sends_to_match(services::MatchHost& host, const play::Event& event);

print::Sheet score_sheet_of(const play::Record& record, MoveStyle style);

} // namespace champion::ui
