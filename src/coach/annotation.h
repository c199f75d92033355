// A review, written into the game.
#pragma once

#include "coach/review.h"
#include "game/game.h"

namespace champion::coach {

/// The game with a glyph on each bad move of its main line, in place of any that it had.
Game with_grades(Game game, const Review& review);

/// With scores, reasons and better lines as well. Its own comments and variations stay, and those
/// of an earlier review make way.
Game annotated(Game game, const Review& review,
               const std::function<std::string(const Message&)>& in_words = &Message::english);

} // namespace champion::coach
