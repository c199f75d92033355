// A review, written into the game.
#pragma once

#include "chess/game/game.h"
#include "teaching/coach/review.h"

namespace champion::coach {

/// The game with a glyph on each bad move of its main line, in place of any that it had.
Game with_grades(Game game, const Review& review);

using InWords = std::function<std::string(const Message&)>;

/// With scores, reasons and better lines as well. Its own comments and variations stay. The scores
/// and reasons of an earlier review of ours make way.
Game annotated(Game game, const Review& review, const InWords& in_words = &Message::english);

} // namespace champion::coach
