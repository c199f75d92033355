// What every activity says about a move that is being made.
#pragma once

#include "activities/common/card.h"
#include "chess/notation/move_reader.h"

namespace champion {

/// A legal move in words: "Take the pawn on e5 with the knight from f3."
Message move_in_words(const Position& position, Move move);

Card refusal_card(Message why);
Card promotion_card();

/// For something typed that the laws have nothing to say about.
Card misreading_card(const Misreading& misreading);

} // namespace champion
