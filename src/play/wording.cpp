#include "play/wording.h"

#include "game/game.h"
#include "rules/legal_moves.h"
#include "rules/names.h"

namespace champion::play {
namespace {

using Tone = Card::Tone;

Message two_sentences(const Message& first, const Message& second) {
    return phrase("Match", "%1 %2").with(first, second);
}

Message journey_in_words(const Position& position, Move move) {
    if (move.is_castling()) {
        return move.is_kingside() ? phrase("Match", "Castle on the kingside.")
                                  : phrase("Match", "Castle on the queenside.");
    }
    const Message mover = name_of(position.at(move.from()).role());
    if (move.is_en_passant()) {
        return phrase("Match", "Take the pawn on %1 en passant with the pawn from %2.")
            .with(move.victim_square().name(), move.from().name());
    }
    if (const Piece victim = position.captured_by(move)) {
        return phrase("Match", "Take the %1 on %2 with the %3 from %4.")
            .with(name_of(victim.role()), move.to().name(), mover, move.from().name());
    }
    return phrase("Match", "Move the %1 from %2 to %3.")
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

Message result_heading(Result result, const Seating& seating) {
    const auto winner = winner_of(result);
    if (!winner) {
        return phrase("Match", "Draw · ½–½");
    }
    const char* score = winner == Color::white ? "1–0" : "0–1";
    if (seating.against_computer && !seating.is_computer(*winner)) {
        return phrase("Match", "You win · %1").with(score);
    }
    return phrase("Match", "%1 wins · %2").with(name_of(*winner), score);
}

} // namespace

Message move_in_words(const Position& position, Move move) {
    Message words = journey_in_words(position, move);
    if (move.is_promotion()) {
        words = two_sentences(words,
                              phrase("Match", "Make it a %1.").with(name_of(move.promoted_to())));
    }
    if (const Position next = position.after(move); next.in_check()) {
        words = two_sentences(words, is_checkmate(next) ? phrase("Match", "That is checkmate.")
                                                        : phrase("Match", "That gives check."));
    }
    return words;
}

Message illegal_attempt(const Position& position, Square from, Square to) {
    const Piece piece = position.at(from);
    if (!piece || piece.color() != position.turn()) {
        return phrase("Match", "%1 is to move, and has no piece on %2.")
            .with(name_of(position.turn()), from.name());
    }
    const Message refusal = phrase("Match", "The %1 on %2 cannot go to %3.")
                                .with(name_of(piece.role()), from.name(), to.name());
    return position.in_check() ? two_sentences(refusal, phrase("Match", "The king is in check."))
                               : refusal;
}

Card refusal_card(Message why) {
    return {Tone::plain, phrase("Match", "Arbiter"), std::move(why)};
}

Card cannot_move_card(bool is_over, bool is_looking_back) {
    if (is_looking_back) {
        return looking_back_card();
    }
    return is_over ? Card{Tone::plain,
                          phrase("Match", "Arbiter"),
                          phrase("Match", "The game is over."),
                          {Offer::rematch, Offer::dismiss}}
                   : refusal_card(phrase("Match", "It is the computer's turn."));
}

Card promotion_card() {
    return {Tone::plain, phrase("Match", "Promotion"),
            phrase("Match",
                   "Choose the new piece, or press Q, R, B or N. Escape takes the pawn back.")};
}

Card looking_back_card() {
    return {Tone::plain,
            phrase("Match", "Looking through the game"),
            phrase("Match", "The game itself stays where it was."),
            {Offer::back_to_game, Offer::play_from_here}};
}

Card what_if_card(Color computer) {
    return {Tone::plain,
            phrase("Match", "What if?"),
            phrase("Match", "The computer is waiting: you may move for %1 yourself, or undo again.")
                .with(name_of(computer)),
            {Offer::let_computer_move}};
}

Card suggestion_card(const Position& position, std::optional<Move> move) {
    const Message heading = phrase("Match", "Suggestion");
    if (!move) {
        return {Tone::advice, heading, phrase("Match", "Looking for a good move…")};
    }
    return {Tone::advice,
            heading,
            move_in_words(position, *move),
            {Offer::play_suggestion, Offer::dismiss}};
}

Card result_card(const Line& game, Result result, const Seating& seating) {
    Card card{Tone::result, result_heading(result, seating), {}, {Offer::rematch}};
    if (const auto ending = ending_of(game)) {
        card.text = explain(*ending, game.position());
    } else {
        card.text = result == Result::draw
                        ? phrase("Match", "The game ended here, by agreement or by a claim.")
                        : phrase("Match", "The game ended here, by resignation or on time.");
        card.offers.push_back(Offer::play_on);
    }
    return card;
}

Card engine_restarted_card(const uci::Fault& fault) {
    return {Tone::warning,
            phrase("Match", "Engine"),
            two_sentences(what_went_wrong(fault),
                          phrase("Match", "It will be started again, and the game goes on.")),
            {Offer::dismiss}};
}

Card engine_given_up_card(const uci::Fault& fault, bool is_its_turn) {
    return {Tone::warning,
            phrase("Match", "Engine"),
            two_sentences(what_went_wrong(fault),
                          phrase("Match", "It keeps failing. Your game is safe: try again, move "
                                          "yourself, or choose another opponent under Options.")),
            {is_its_turn ? Offer::let_computer_move : Offer::dismiss}};
}

Card unsaved_card(const Message& problem) {
    return {
        Tone::warning, phrase("Match", "Not saved"),
        two_sentences(problem, phrase("Match", "Use Save As to keep this game somewhere else."))};
}

} // namespace champion::play
