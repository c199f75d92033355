// What a match says to the user.
#pragma once

#include "arbiter/ending.h"
#include "play/card.h"
#include "play/seating.h"
#include "uci/client.h"

namespace champion::play {

/// A legal move in words: "Take the pawn on e5 with the knight from f3."
Message move_in_words(const Position& position, Move move);

Message illegal_attempt(const Position& position, Square from, Square to);

Card refusal_card(Message why);
Card cannot_move_card(bool is_over, bool is_looking_back);
Card promotion_card();
Card looking_back_card();
Card what_if_card(Color computer);

/// With no move, it says that one is being sought.
Card suggestion_card(const Position& position, std::optional<Move> move);
Card result_card(const Line& game, Result result, const Seating& seating);

Card engine_restarted_card(const uci::Fault& fault);
Card engine_given_up_card(const uci::Fault& fault, bool is_its_turn);
Card unsaved_card(const Message& problem);

} // namespace champion::play
