// Starting a game, and changing who plays it.
#pragma once

#include "desktop/ui/commands/command_context.h"

namespace champion::ui {

/// From the standard position, with the opponent and the clock that the user last chose.
play::Record usual_game(const profile::Settings& settings);

/// Asks how, and from where.
void offer_new_game(const CommandContext& context);

/// Asks how, and starts from a position that was set up.
void offer_game_from(const CommandContext& context, const Position& start);

/// The same players, start and variant, with the colours changed.
void start_rematch(const CommandContext& context);

/// That level becomes the user's usual opponent.
void remember_level(const CommandContext& context, int level);

/// From the usual start, with the colour and clocks of the last game. The level is remembered.
void start_game_at_level(const CommandContext& context, int level);

/// With White, no clocks, and the coach on. The user's choices for a new game stay as they are.
void start_coached_game(const CommandContext& context, int level);

/// A coach that is on already stays as it is.
void switch_coach(const CommandContext& context, bool on);

void offer_other_opponent(const CommandContext& context);

} // namespace champion::ui
