// What a match puts on the board and on the card.

#include "activities/play/discipline.h"
#include "activities/play/drawings.h"
#include "activities/play/draws.h"
#include "activities/play/match.h"
#include "activities/play/move_list.h"
#include "activities/play/results.h"
#include "activities/play/timekeeping.h"
#include "activities/play/wording.h"

namespace champion::play {

std::optional<Square> Match::promotion_square() const {
    return hand_.promotion ? std::optional(hand_.promotion->to()) : std::nullopt;
}

std::size_t Match::listed_nodes() const {
    // With no undoing, the nodes of a tournament game are numbered as its moves are.
    return conditions().own_score_sheet && !is_over()
               ? std::min(saved_nodes_, record_.proceedings.plies_written + 1)
               : saved_nodes_;
}

board::BoardState Match::board_state() const {
    if (demonstration_) {
        return demonstration_->board_state();
    }
    const GameTree& tree = game().tree;
    board::BoardState board_state =
        board::board_state_of(tree.position_at(viewed_), tree.move(viewed_));
    board_state.captured = captured_up_to(tree, viewed_);
    board_state.marks.arrows = drawings_in(tree.notes(viewed_).comment);
    if (viewed_ == live()) {
        lay_out_turn(board_state);
    }
    if (const auto shown = card()) {
        board_state.marks.add(shown->drawing);
    }
    return board_state;
}

void Match::lay_out_turn(board::BoardState& board_state) const {
    const auto show_moved = [&](Square from, Square to) {
        board_state.placement.set(to, board_state.placement.remove(from));
        board_state.marks = {.last_move = from | to};
    };
    if (hand_.promotion) {
        show_moved(hand_.promotion->from(), hand_.promotion->to());
        return;
    }
    if (hand_.misplaced) {
        show_moved(hand_.misplaced->from, hand_.misplaced->to);
    }
    if (hand_.misplaced || (record_.proceedings.clock_unpressed && !is_over())) {
        board_state.movable = board_state.placement.pieces(side_on_the_clock(record_));
    } else if (awaits_user()) {
        board::offer_moves(board_state, position(), hand_.touches.permitted(position()));
    } else if (takes_premoves()) {
        board_state.movable = position().pieces(seating().first_player);
    }
    if (is_strict()) {
        board_state.hides_reach = true;
        board_state.marks.check = {};
    }
    if (premove_) {
        board_state.marks.premove = premove_->from | premove_->to;
    }
    if (suggestion_) {
        const Move move = *suggestion_;
        board_state.marks.arrows = {
            {move.from(), game().variant == Variant::standard ? move.landing() : move.to()}};
    }
}

std::optional<Card> Match::card() const {
    if (demonstration_) {
        return demonstration_->card();
    }
    if (notice_) {
        Card card = *notice_;
        if (record_.computer_waits && !is_over() &&
            std::ranges::count(card.offers, Offer::let_computer_move) == 0) {
            card.offers.push_back(Offer::let_computer_move);
        }
        return card;
    }
    if (hand_.promotion) {
        return promotion_card();
    }
    if (commentary_.is_briefing()) {
        return commentary_.card();
    }
    if (viewed_ != live()) {
        return looking_back_card(!is_strict());
    }
    if (suggestion_ || consultation_.purpose() == Consultation::Purpose::suggestion) {
        return suggestion_card(position(), suggestion_, suggestion_reason_);
    }
    if (save_problem_) {
        return unsaved_card(*save_problem_);
    }
    return is_over() ? result_card(record_, line_, chance_) : card_on_the_turn();
}

std::optional<Card> Match::card_on_the_turn() const {
    if (consultation_.purpose() == Consultation::Purpose::adjudication) {
        return refusal_card(
            phrase("Match", "The clocks are stopped while I look at the position…"));
    }
    if (hand_.is_claiming) {
        return write_down_card();
    }
    if (clocks_stopped_) {
        return is_strict() && live() == NodeId::root ? before_the_round_card(conditions())
                                                     : paused_card();
    }
    if (const auto offer = record_.proceedings.draw_offer) {
        return standing_offer_card(seating(), *offer);
    }
    if (record_.computer_waits) {
        return what_if_card(position().turn());
    }
    if (!is_strict() && awaits_user() && hand_.touches.empty()) {
        if (const std::vector<Claim> claims = open_claims(line_); !claims.empty()) {
            return open_claim_card(claims.front(), line_);
        }
    }
    return commentary_.card();
}

} // namespace champion::play
