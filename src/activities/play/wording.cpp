#include "activities/play/wording.h"

#include "chess/rules/legal_moves.h"
#include "chess/rules/names.h"

namespace champion::play {
namespace {

using Tone = Card::Tone;

Message journey_in_words(const Position& position, Move move) {
    if (move.is_castling()) {
        return move.is_kingside() ? phrase("Match", "Castle on the kingside.")
                                  : phrase("Match", "Castle on the queenside.");
    }
    const Message mover = the_man(position.at(move.from()).role());
    if (move.is_en_passant()) {
        return phrase("Match", "Take the pawn on %1 en passant with the pawn from %2.")
            .with(move.victim_square().name(), move.from().name());
    }
    if (const Piece victim = position.captured_by(move)) {
        return phrase("Match", "Take %1 with %2 from %3.")
            .with(the_man_on(victim.role(), move.to()), mover, move.from().name());
    }
    return phrase("Match", "Move %1 from %2 to %3.")
        .with(mover, move.from().name(), move.to().name());
}

Message what_went_wrong(const uci::Fault& fault) {
    switch (fault.kind) {
    case uci::Fault::Kind::silent: return phrase("Match", "The engine stopped answering.");
    case uci::Fault::Kind::illegal_move:
        return phrase("Match", "The engine tried the illegal move “%1”.").with(fault.detail);
    case uci::Fault::Kind::died: break;
    }
    return fault.detail.empty()
               ? phrase("Match", "The engine stopped unexpectedly.")
               : phrase("Match", "The engine could not be started (%1).").with(fault.detail);
}

} // namespace

Message move_in_words(const Position& position, Move move) {
    Message words = journey_in_words(position, move);
    if (move.is_promotion()) {
        words = words + phrase("Match", "Make it %1.").with(a_man(move.promoted_to()));
    }
    if (const Position next = position.after(move); next.in_check()) {
        words = words + (is_checkmate(next) ? phrase("Match", "That is checkmate.")
                                            : phrase("Match", "That gives check."));
    }
    return words;
}

Card refusal_card(Message why) {
    return {Tone::plain, phrase("Match", "Arbiter"), std::move(why)};
}

Card cannot_move_card(bool is_over) {
    return is_over ? Card{Tone::plain,
                          phrase("Match", "Arbiter"),
                          phrase("Match", "The game is over."),
                          {Offer::rematch, Offer::dismiss}}
                   : refusal_card(phrase("Match", "It is the computer's turn."));
}

Card promotion_card() {
    return {Tone::plain, phrase("Match", "Promotion"),
            phrase("Match", "A pawn that reaches the last rank must become another piece. Choose "
                            "it, or press Q, R, B or N. Escape takes the pawn back.")};
}

Card looking_back_card(bool may_play_from_here) {
    return {Tone::plain, phrase("Match", "Looking through the game"),
            phrase("Match", "The game itself stays where it was."),
            may_play_from_here ? std::vector{Offer::back_to_game, Offer::play_from_here}
                               : std::vector{Offer::back_to_game}};
}

Card what_if_card(Color computer) {
    return {Tone::plain,
            phrase("Match", "What if?"),
            phrase("Match", "The computer is waiting: you may move for %1 yourself, or undo again.")
                .with(name_of(computer)),
            {Offer::let_computer_move}};
}

Card suggestion_card(const Position& position, std::optional<Move> move,
                     const coach::Remark& reason) {
    const Message heading = phrase("Match", "Suggestion");
    if (!move) {
        return {Tone::advice, heading, phrase("Match", "Looking for a good move…")};
    }
    const bool is_worth_telling = !is_checkmate(position.after(*move));
    return {Tone::advice,
            heading,
            move_in_words(position, *move) + (is_worth_telling ? reason.text : Message()),
            {Offer::play_suggestion, Offer::show_me, Offer::dismiss},
            {},
            reason.lesson};
}

Card paused_card() {
    return {Tone::plain,
            phrase("Match", "Paused"),
            phrase("Match", "The clocks are stopped. Making a move starts them too."),
            {Offer::start_clocks}};
}

Card adjusting_card(std::optional<Square> square) {
    return arbiter_card({square
                             ? phrase("Match", "“J'adoube.” You are only adjusting that piece, and "
                                               "need not move or take it.")
                             : phrase("Match", "“J'adoube.” The next piece that you touch is only "
                                               "being adjusted."),
                         Law::touch_move});
}

Card declined_card() {
    return notice(phrase("Match", "Draw offer"),
                  phrase("Match", "The computer declines, and would like to play on."));
}

Card engine_restarted_card(const uci::Fault& fault) {
    return {Tone::warning,
            phrase("Match", "Engine"),
            what_went_wrong(fault) +
                phrase("Match", "It will be started again, and the game goes on."),
            {Offer::dismiss}};
}

Card engine_given_up_card(const uci::Fault& fault, bool is_its_turn) {
    return {Tone::warning,
            phrase("Match", "Engine"),
            what_went_wrong(fault) + phrase("Match",
                                            "It keeps failing. Your game is safe: try again, move "
                                            "yourself, or choose another opponent under Options."),
            {is_its_turn ? Offer::let_computer_move : Offer::dismiss}};
}

Card unsaved_card(const Message& problem) {
    return {Tone::warning, phrase("Match", "Not saved"),
            problem + phrase("Match", "Use Save As to keep this game somewhere else.")};
}

} // namespace champion::play
