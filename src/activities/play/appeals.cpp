#include "activities/play/appeals.h"

#include "activities/play/buttons.h"
#include "activities/play/draws.h"
#include "activities/play/quickplay.h"
#include "activities/play/results.h"
#include "activities/play/timekeeping.h"

namespace champion::play {

using event::Appeal;

void Appeals::on(Appeal appeal) {
    view_.return_to_game();
    hand_.promotion.reset();
    switch (appeal) {
    case Appeal::offer_draw:
        put_to_arbiter([this](Record& record) { return offer_draw(record, may_.speaker()); });
        break;
    case Appeal::accept_draw:
        put_to_arbiter([](const Record& record) {
            return drawn_by(Decision::Cause::agreement, *record.proceedings.draw_offer);
        });
        break;
    case Appeal::decline_draw: game_.decline_draw(); break;
    case Appeal::claim_draw: start_claim(); break;
    case Appeal::claim_on_position:
        put_to_arbiter(
            [this](Record& record) { return claim_draw(record, game_.line(), std::nullopt); });
        break;
    case Appeal::think_of_resigning:
        view_.tell(resignation_card(game_.record().seating), Presentation::Span::past_the_reply);
        break;
    case Appeal::ask_increment:
    case Appeal::claim_no_win: appeal_under_quickplay_rules(appeal); break;
    }
}

void Appeals::on(event::Resign resign) {
    game_.decide(forfeit(Decision::Cause::resignation, resign.side.value_or(may_.speaker())));
}

void Appeals::on(Question question) {
    const Seating& seating = game_.record().seating;
    const Line game = game_.record().game.tree.line_to(view_.viewed());
    const Color asker = seating.against_computer ? seating.first_player : game.position().turn();
    Card card = arbiter_card(answer(question, game, asker), {CardButton::dismiss});
    card.heading = wording_of(question);
    if (question == Question::repetition && game.occurrences() > 1) {
        card.buttons.insert(card.buttons.begin(), PlayButton::show_repetitions);
    }
    if (question == Question::claims && !view_.is_looking_back() &&
        may_.allows(Appeal::claim_draw) && !open_claims(game).empty()) {
        card.buttons.insert(card.buttons.begin(), PlayButton::claim_draw);
    }
    view_.demonstrate(std::nullopt);
    view_.tell(std::move(card));
}

void Appeals::put_to_arbiter(const std::function<Ruling(Record&)>& arbiter) {
    hand_.is_claiming = false;
    view_.tell(game_.rule(arbiter, may_.clock_press()));
}

void Appeals::start_claim() {
    if (!hand_.touches.empty()) {
        put_to_arbiter([](const Record& /*record*/) {
            return remark(
                phrase("Match", "You have touched a piece, so you cannot claim on this move."),
                Law::touch_move);
        });
    } else if (may_.is_strict()) {
        hand_.is_claiming = true;
    } else {
        const std::vector<Claim> claims = open_claims(game_.line());
        put_to_arbiter([&](Record& record) {
            return claim_draw(record, game_.line(),
                              claims.empty() ? std::nullopt : claims.front().written);
        });
    }
}

void Appeals::appeal_under_quickplay_rules(Appeal appeal) {
    if (auto bar = bar_to_quickplay_appeal(game_.snapshot())) {
        view_.tell(std::move(bar));
    } else if (appeal == Appeal::ask_increment) {
        put_to_arbiter([this](Record& record) { return grant_increment(record, may_.speaker()); });
    } else {
        game_.set_clocks_stopped(true);
        computer_.ask_for_adjudication();
    }
}

} // namespace champion::play
