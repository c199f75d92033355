#include "activities/play/draws.h"

#include "activities/play/buttons.h"
#include "chess/notation/move_writer.h"
#include "chess/rules/names.h"

namespace champion::play {
namespace {

/// Article 5.2.3. A game that was set up at a later move has had its first moves.
bool have_both_moved(const Record& record) {
    return record.game.tree.ply(record.live) >= 2 || record.game.tree.start().move_number() > 1;
}

void note_offer(Record& record, Color side) {
    record.proceedings.draw_offer = side;
    record.proceedings.offered_at[side] = record.game.tree.ply(record.live);
    record.proceedings.offered_at[~side].reset();
}

} // namespace

bool may_offer_draw(const Record& record, Color side) {
    const auto last = record.proceedings.offered_at[side];
    return have_both_moved(record) &&
           (!last || record.game.tree.ply(record.live) >= *last + plies_between_offers);
}

Ruling offer_draw(Record& record, Color side) {
    if (record.proceedings.draw_offer == ~side) {
        return drawn_by(Decision::Cause::agreement, ~side);
    }
    if (!have_both_moved(record)) {
        return remark(
            phrase("Draws", "A draw can be agreed only once each player has made a move."),
            Law::draw_offers);
    }
    if (!may_offer_draw(record, side)) {
        return remark(phrase("Draws",
                             "%1 has only just offered a draw, and repeated offers distract "
                             "the opponent. Wait five moves, or for an offer in return.")
                          .with(name_of(side)),
                      Law::draw_offers);
    }
    note_offer(record, side);
    return {};
}

Ruling uphold(const Claim& claim, Color claimant) {
    return drawn_by(claim.ground == Claim::Ground::threefold ? Decision::Cause::threefold
                                                             : Decision::Cause::fifty_moves,
                    claimant, claim.written);
}

Ruling claim_draw(Record& record, const Line& game, std::optional<Move> written) {
    const Color side = game.position().turn();
    if (const auto claim = correct_claim(game, written)) {
        return uphold(*claim, side);
    }
    Explanation why = why_no_claim(game, written);
    if (!record.in_force().tournament) {
        return remark(phrase("Draws", "There is no draw to claim.") + why.text, why.law);
    }
    const Duration award = record.conditions.penalty_time();
    record.proceedings.time_awarded[~side] += award;
    if (have_both_moved(record)) {
        note_offer(record, side);
    }
    why.text =
        phrase("Draws", "The claim is wrong.") + why.text +
        (award == 2min ? phrase("Draws", "%1 gets two minutes, and may take the claim as an offer.")
                       : phrase("Draws", "%1 gets one minute, and may take the claim as an offer."))
            .with(name_of(~side));
    if (written) {
        why.text = why.text + phrase("Draws", "The move written down, %1, must be played.")
                                  .with(write_move(game.position(), *written));
    }
    Ruling ruling = penalty(why);
    ruling.must_play = written;
    return ruling;
}

Card standing_offer_card(const Seating& seating, Color offerer) {
    Card card{.heading = phrase("Draws", "Draw offer"),
              .lesson = std::string(lesson_on[Law::draw_offers])};
    if (seating.is_computer(~offerer)) {
        card.text =
            phrase("Draws", "You have offered a draw. It stands until the computer answers.");
        return card;
    }
    card.text = (seating.is_computer(offerer)
                     ? phrase("Draws", "The computer offers a draw. Touching a piece declines it.")
                     : phrase("Draws", "%1 offers a draw. It lapses if %2 touches a piece.")
                           .with(name_of(offerer), name_of(~offerer)));
    card.buttons = {PlayButton::accept_draw, PlayButton::decline_draw};
    return card;
}

Card open_claim_card(const Claim& claim, const Line& game) {
    Explanation explanation = explain(claim, game);
    explanation.text =
        phrase("Draws", "%1 may claim a draw.").with(name_of(game.position().turn())) +
        explanation.text;
    return arbiter_card(explanation, {PlayButton::claim_draw});
}

Card write_down_card() {
    return arbiter_card(
        {phrase("Draws", "To claim with a move, type it or show it on the board: it "
                         "is written down, not played. A wrong claim costs you."),
         Law::repetition},
        {PlayButton::claim_on_position, CardButton::cancel});
}

} // namespace champion::play
