// What a match says to the user.
#pragma once

#include "activities/play/card.h"
#include "engines/uci/client.h"

namespace champion::play {

/// A legal move in words: "Take the pawn on e5 with the knight from f3."
Message move_in_words(const Position& position, Move move);

Card refusal_card(Message why);
Card cannot_move_card(bool is_over);
Card promotion_card();
Card looking_back_card(bool may_play_from_here);
Card what_if_card(Color computer);

/// With no move, it says that one is being sought.
Card suggestion_card(const Position& position, std::optional<Move> move,
                     const coach::Remark& reason);
Card paused_card();

/// With no square, it is said of the next touch.
Card adjusting_card(std::optional<Square> square);
Card declined_card();

Card engine_restarted_card(const uci::Fault& fault);
Card engine_given_up_card(const uci::Fault& fault, bool is_its_turn);
Card unsaved_card(const Message& problem);

} // namespace champion::play
