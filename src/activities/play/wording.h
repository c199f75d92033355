// What a match says to the user.
#pragma once

#include "activities/common/card.h"
#include "activities/common/move_cards.h"
#include "engines/uci/client.h"

namespace champion::play {

Card cannot_move_card(bool is_over);
Card looking_back_card(bool may_take_back_to_here);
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
