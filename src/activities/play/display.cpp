#include "activities/play/display.h"

#include "activities/common/move_list.h"
#include "activities/play/buttons.h"
#include "activities/play/discipline.h"
#include "activities/play/draws.h"
#include "activities/play/results.h"
#include "activities/play/timekeeping.h"
#include "activities/play/wording.h"
#include "chess/game/comment.h"

namespace champion::play {

Clock Display::clock() const {
    const Clock running = game.time().clock(game.record());
    const bool is_looked_at = game.record().in_force().is_timed()
                                  ? game.is_over() && view.is_looking_back()
                                  : view.is_looking_back() || !game.time().is_running();
    return is_looked_at ? recorded_clock(game.record(), view.viewed()).value_or(running) : running;
}

std::optional<Square> Display::promotion_square() const {
    return hand.promotion ? std::optional(hand.promotion->to()) : std::nullopt;
}

std::size_t Display::listed_nodes() const {
    // With no undoing, the nodes of a tournament game are numbered as its moves are.
    return game.record().in_force().own_score_sheet && !game.is_over()
               ? std::min(autosave.saved_nodes(), game.record().proceedings.plies_written + 1)
               : autosave.saved_nodes();
}

board::BoardState Display::board_state() const {
    if (view.demonstration()) {
        return view.demonstration()->board_state();
    }
    const GameTree& tree = game.record().game.tree;
    board::BoardState state =
        board::board_state_of(tree.position_at(view.viewed()), tree.move(view.viewed()));
    state.captured = captured_up_to(tree, view.viewed());
    state.marks.arrows = drawings_in(tree.notes(view.viewed()).comment);
    if (!view.is_looking_back()) {
        lay_out_turn(state);
    }
    if (const auto shown = card()) {
        state.marks.add(shown->drawing);
    }
    return state;
}

void Display::lay_out_turn(board::BoardState& state) const {
    const auto show_moved = [&](Square from, Square to) {
        state.placement.set(to, state.placement.remove(from));
        state.marks = {.last_move = from | to};
    };
    if (hand.promotion) {
        show_moved(hand.promotion->from(), hand.promotion->to());
        return;
    }
    if (hand.misplaced) {
        show_moved(hand.misplaced->from, hand.misplaced->to);
    }
    if (hand.misplaced || (game.record().proceedings.clock_unpressed && !game.is_over())) {
        state.movable = state.placement.pieces(side_on_the_clock(game.record()));
    } else if (may.awaits_user()) {
        board::offer_moves(state, game.position(), hand.touches.permitted(game.position()));
    } else if (may.takes_premoves()) {
        const Color user = game.record().seating.first_player;
        state.placement = view.premoves().planned(state.placement, user);
        state.movable = state.placement.pieces(user);
    }
    if (may.is_strict()) {
        state.hides_reach = true;
        state.marks.check = {};
    }
    state.marks.premove = view.premoves().squares();
    if (view.suggestion()) {
        const Move move = view.suggestion()->move;
        state.marks.arrows = {{move.from(), game.record().game.variant == Variant::standard
                                                ? move.landing()
                                                : move.to()}};
    }
}

std::optional<Card> Display::card() const {
    if (view.demonstration()) {
        return view.demonstration()->card();
    }
    if (view.notice()) {
        Card card = *view.notice();
        if (game.record().computer_waits && !game.is_over() &&
            std::ranges::count(card.buttons, Button(PlayButton::let_computer_move)) == 0) {
            card.buttons.emplace_back(PlayButton::let_computer_move);
        }
        return card;
    }
    if (hand.promotion) {
        return promotion_card();
    }
    if (commentary.is_briefing()) {
        return commentary.card();
    }
    if (view.is_looking_back()) {
        return looking_back_card(!may.is_strict());
    }
    if (view.suggestion() || consultation.purpose() == Consultation::Purpose::suggestion) {
        return view.suggestion() ? suggestion_card(game.position(), view.suggestion()->move,
                                                   view.suggestion()->reason)
                                 : suggestion_card(game.position(), std::nullopt, {});
    }
    if (autosave.problem()) {
        return unsaved_card(*autosave.problem());
    }
    return game.is_over() ? result_card(game.record(), game.line(), forfeit.chance(),
                                        preferences.coaching != Coaching::off)
                          : card_on_the_turn();
}

std::optional<Card> Display::card_on_the_turn() const {
    if (consultation.purpose() == Consultation::Purpose::adjudication) {
        return refusal_card(
            phrase("Match", "The clocks are stopped while I look at the position…"));
    }
    if (hand.is_claiming) {
        return write_down_card();
    }
    if (game.are_clocks_stopped()) {
        return may.is_strict() && game.record().live == NodeId::root
                   ? before_the_round_card(game.record().in_force())
                   : paused_card();
    }
    if (const auto offer = game.record().proceedings.draw_offer) {
        return standing_offer_card(game.record().seating, *offer);
    }
    if (game.record().computer_waits) {
        return what_if_card(game.position().turn());
    }
    if (!may.is_strict() && may.awaits_user() && hand.touches.empty()) {
        if (const std::vector<Claim> claims = open_claims(game.line()); !claims.empty()) {
            return open_claim_card(claims.front(), game.line());
        }
    }
    return commentary.card();
}

} // namespace champion::play
