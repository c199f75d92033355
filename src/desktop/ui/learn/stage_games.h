// The games that end the stages of the path. They are played in Play, like any other.
#pragma once

#include "desktop/ui/commands/command_context.h"

namespace champion::ui {

/// Of the notice that a game has counted.
inline constexpr const char* stage_game_topic = "stage";

/// One that is under way is not thrown over for another.
void play_stage_game(const CommandContext& context, int level);

/// Tells the path of the game that has just ended, if it is one that can count.
void count_stage_game(const CommandContext& context);

} // namespace champion::ui
