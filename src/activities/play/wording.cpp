#include "activities/play/wording.h"

#include "activities/play/buttons.h"
#include "chess/rules/legal_moves.h"
#include "chess/rules/names.h"

namespace champion::play {
namespace {

using Tone = Card::Tone;

} // namespace

Card cannot_move_card(bool is_over) {
    return is_over ? Card{Tone::plain,
                          phrase("Match", "Arbiter"),
                          phrase("Match", "The game is over."),
                          {PlayButton::rematch, CardButton::dismiss}}
                   : refusal_card(phrase("Match", "It is the computer's turn."));
}

Card looking_back_card(bool may_take_back_to_here) {
    return {Tone::plain, phrase("Match", "Looking through the game"),
            phrase("Match", "The game itself stays where it was."),
            may_take_back_to_here
                ? std::vector<Button>{PlayButton::back_to_game, PlayButton::take_back_to_here}
                : std::vector<Button>{PlayButton::back_to_game}};
}

Card what_if_card(Color computer) {
    return {Tone::plain,
            phrase("Match", "What if?"),
            phrase("Match", "The computer is waiting: you may move for %1 yourself, or undo again.")
                .with(name_of(computer)),
            {PlayButton::let_computer_move}};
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
            {PlayButton::play_suggestion, CardButton::show_me, CardButton::dismiss},
            {},
            reason.lesson};
}

Card paused_card() {
    return {Tone::plain,
            phrase("Match", "Paused"),
            phrase("Match", "The clocks are stopped. Making a move starts them too."),
            {PlayButton::start_clocks}};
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
            uci::describe(fault) +
                phrase("Match", "It will be started again, and the game goes on."),
            {CardButton::dismiss}};
}

Card engine_given_up_card(const uci::Fault& fault, bool is_its_turn) {
    return {Tone::warning,
            phrase("Match", "Engine"),
            uci::describe(fault) +
                (fault.may_pass() ? phrase("Match", "It keeps failing.") : Message()) +
                phrase("Match", "Your game is safe: try again, move yourself, or choose another "
                                "opponent under Options."),
            {is_its_turn ? Button(PlayButton::let_computer_move) : CardButton::dismiss}};
}

Card unsaved_card(const Message& problem) {
    return {Tone::warning, phrase("Match", "Not saved"),
            problem + phrase("Match", "Use Save As to keep this game somewhere else.")};
}

} // namespace champion::play
