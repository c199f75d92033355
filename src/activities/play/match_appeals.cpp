// How a match takes what the players say to the arbiter and to each other.

#include "activities/play/draws.h"
#include "activities/play/match.h"
#include "activities/play/quickplay.h"
#include "activities/play/results.h"
#include "activities/play/timekeeping.h"

namespace champion::play {

using event::Appeal;

bool Match::allows_appeal(Appeal appeal) const {
    if (paused_ || is_over() || consultation_.purpose() == Consultation::Purpose::adjudication) {
        return false;
    }
    const auto offer = record_.proceedings.draw_offer;
    const bool has_the_move =
        awaits_user() && !is_computers_turn() && !record_.proceedings.clock_unpressed;
    switch (appeal) {
    case Appeal::offer_draw: return offer != speaker();
    case Appeal::accept_draw:
    case Appeal::decline_draw: return offer && !seating().is_computer(~*offer);
    case Appeal::claim_draw: return has_the_move;
    case Appeal::claim_on_position: return hand_.is_claiming;
    case Appeal::ask_increment:
    case Appeal::claim_no_win: return has_the_move && conditions().quickplay_finish;
    case Appeal::think_of_resigning: break;
    }
    return true;
}

void Match::on(Appeal appeal) {
    clear_table();
    const auto offer = record_.proceedings.draw_offer;
    switch (appeal) {
    case Appeal::offer_draw: apply(offer_draw(record_, speaker())); break;
    case Appeal::accept_draw: apply(drawn_by(Decision::Cause::agreement, *offer)); break;
    case Appeal::decline_draw: decline_draw(); break;
    case Appeal::claim_draw: start_claim(); break;
    case Appeal::claim_on_position: apply(claim_draw(record_, line_, std::nullopt)); break;
    case Appeal::think_of_resigning: notice_ = resignation_card(seating()); break;
    case Appeal::ask_increment:
    case Appeal::claim_no_win:
        notice_ = bar_to_quickplay_appeal(record(now_));
        if (!notice_ && appeal == Appeal::ask_increment) {
            apply(grant_increment(record_, speaker()));
        } else if (!notice_) {
            clocks_stopped_ = true;
            consult(Consultation::Purpose::adjudication);
        }
        break;
    }
}

void Match::on(event::Resign resign) {
    decide(forfeit(Decision::Cause::resignation, resign.side.value_or(speaker())));
}

void Match::on(Question question) {
    const Line game = record_.game.tree.line_to(viewed_);
    const Color asker =
        seating().against_computer ? seating().first_player : game.position().turn();
    demonstration_.reset();
    notice_ = arbiter_card(answer(question, game, asker), {Offer::dismiss});
    notice_->heading = wording_of(question);
    if (question == Question::repetition && game.occurrences() > 1) {
        notice_->offers.insert(notice_->offers.begin(), Offer::show_repetitions);
    }
    if (question == Question::claims && viewed_ == live() && allows(Appeal::claim_draw) &&
        !open_claims(game).empty()) {
        notice_->offers.insert(notice_->offers.begin(), Offer::claim_draw);
    }
}

void Match::on(Demonstration::Subject subject) {
    std::vector<Move> sequel;
    if (const auto decision = record_.decision(); decision && viewed_ == live()) {
        if (subject == Demonstration::Subject::helpmate && chance_) {
            sequel = chance_->helpmate;
        } else if (decision->written) {
            sequel = {*decision->written};
        }
    }
    demonstration_.emplace(subject, record_.game.tree.line_to(viewed_), sequel);
}

void Match::on(const event::MateSought& sought) {
    if (sought.ticket != inquiries_ || !is_inquiring_) {
        return;
    }
    chance_ = sought.chance;
    if (chance_->is_ruled_out() && record_.game.result != Result::draw) {
        record_.game.result = record_.proceedings.decision->result = Result::draw;
        changed_ = true;
        archive();
    }
}

Color Match::speaker() const {
    return seating().against_computer ? seating().first_player : side_on_the_clock(record_);
}

void Match::start_claim() {
    if (!hand_.touches.empty()) {
        apply(remark(phrase("Match", "You have touched a piece, so you cannot claim on this move."),
                     Law::touch_move));
    } else if (conditions().tournament) {
        hand_.is_claiming = true;
    } else {
        const std::vector<Claim> claims = open_claims(line_);
        apply(claim_draw(record_, line_, claims.empty() ? std::nullopt : claims.front().written));
    }
}

void Match::decline_draw() {
    changed_ |= std::exchange(record_.proceedings.draw_offer, std::nullopt).has_value();
}

void Match::apply(const Ruling& ruling) {
    hand_.is_claiming = false;
    changed_ = true;
    if (ruling.must_play) {
        play(*ruling.must_play);
    }
    if (ruling.decision) {
        decide(*ruling.decision);
    }
    if (!ruling.must_play || !is_over()) {
        notice_ = ruling.card;
        clocks_stopped_ |= ruling.stops_clocks;
    }
}

void Match::decide(Decision decision) {
    bank_time();
    drop_pending();
    hand_ = {};
    viewed_ = decision.node = live();
    record_.proceedings.decision = decision;
    record_.proceedings.draw_offer.reset();
    record_.game.result = decision.result;
    record_.computer_waits = false;
    changed_ = true;
    announce_end();
}

} // namespace champion::play
