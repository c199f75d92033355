// What a match puts on the board and on the card.

#include "play/drawings.h"
#include "play/match.h"
#include "play/wording.h"

namespace champion::play {

std::optional<Square> Match::promotion_square() const {
    return promotion_ ? std::optional(promotion_->to()) : std::nullopt;
}

board::Tableau Match::tableau() const {
    const GameTree& tree = game().tree;
    board::Tableau tableau = board::tableau_of(tree.position_at(viewed_), tree.move(viewed_));
    tableau.marks.arrows = drawings_in(tree.notes(viewed_).comment);
    if (viewed_ != live()) {
        return tableau;
    }
    if (promotion_) {
        tableau.placement.set(promotion_->to(), tableau.placement.remove(promotion_->from()));
        tableau.marks = {.last_move = promotion_->from() | promotion_->to()};
    } else if (awaits_user()) {
        board::offer_moves(tableau, position());
    } else if (takes_premoves()) {
        tableau.movable = position().pieces(seating().first_player);
    }
    if (premove_) {
        tableau.marks.premove = premove_->from | premove_->to;
    }
    if (suggestion_ && !promotion_) {
        const Move move = *suggestion_;
        tableau.marks.arrows = {
            {move.from(), game().variant == Variant::standard ? move.landing() : move.to()}};
    }
    return tableau;
}

std::optional<Card> Match::card() const {
    if (notice_) {
        return notice_;
    }
    if (promotion_) {
        return promotion_card();
    }
    if (viewed_ != live()) {
        return looking_back_card();
    }
    if (suggestion_ || consultation_.purpose() == Consultation::Purpose::suggestion) {
        return suggestion_card(position(), suggestion_);
    }
    if (save_problem_) {
        return unsaved_card(*save_problem_);
    }
    if (is_over()) {
        return result_card(line_, game().result, seating());
    }
    if (record_.computer_waits) {
        return what_if_card(position().turn());
    }
    return std::nullopt;
}

} // namespace champion::play
