#include "activities/play/computer_seat.h"

#include "activities/play/buttons.h"
#include "activities/play/draws.h"
#include "activities/play/quickplay.h"
#include "activities/play/timekeeping.h"
#include "activities/play/wording.h"
#include "chess/rules/material.h"
#include "engines/uci/levels.h"
#include "teaching/coach/advice.h"
#include "teaching/coach/judge.h"

namespace champion::play {

using Purpose = Consultation::Purpose;

namespace {

Suggestion suggestion_from(const uci::Answer& answer, const Line& game, const coach::Pupil& pupil) {
    analysis::Info opinion = coach::opinion_in(answer);
    coach::queen_doomed_pawns(opinion.variation, game.position());
    return {opinion.variation.front(), coach::reason_for(game, opinion, pupil)};
}

} // namespace

void ComputerSeat::on(event::ForceMove /*unused*/) {
    if (!consultation_.due()) { // Once it has its answer, hurrying it gains the user nothing.
        game_.note_help(Unrated::forced_move);
    }
    consultation_.hurry(effects_);
}

void ComputerSeat::on(const uci::Fault& fault) {
    const auto purpose = consultation_.purpose();
    if (!purpose || consultation_.due()) { // Nothing was being asked of it.
        view_.tell(engine_restarted_card(fault), Presentation::Span::past_the_reply);
    } else if (consultation_.survive(fault)) {
        if (purpose != Purpose::move) {
            consult(*purpose);
        }
        view_.tell(engine_restarted_card(fault), Presentation::Span::past_the_reply);
    } else if (purpose == Purpose::adjudication) {
        adjudicate(std::nullopt);
    } else {
        game_.decline_draw();
        set_waiting(true);
        view_.tell(engine_given_up_card(fault, game_.record().computer_waits));
    }
}

void ComputerSeat::ask_for_suggestion(int level) {
    suggestion_level_ = level;
    consult(Purpose::suggestion);
}

void ComputerSeat::think_if_needed() {
    const Record& record = game_.record();
    if (!game_.is_under_way() || consultation_.purpose() || record.proceedings.clock_unpressed) {
        return;
    }
    if (!may_.awaits_user()) {
        consult(Purpose::move);
    } else if (const auto offer = record.proceedings.draw_offer;
               offer && record.seating.is_computer(~*offer)) {
        consult(Purpose::draw_offer);
    }
}

bool ComputerSeat::use_due_answer(const coach::Pupil& pupil) {
    const auto purpose = consultation_.purpose();
    const auto answer = consultation_.take_answer(game_.time().now());
    if (!answer) {
        return false;
    }
    const int lead = lead_of(game_.position().placement(), game_.position().turn());
    const int outlook = answer->info ? answer->info->score.centipawns() : 100 * lead;
    switch (*purpose) {
    case Purpose::move: take_turn(answer->move, outlook); break;
    case Purpose::suggestion:
        view_.suggest(suggestion_from(*answer, game_.line(), pupil));
        view_.tell(std::nullopt);
        break;
    case Purpose::draw_offer:
        answer_draw_offer(may_.is_computers_turn() ? outlook : -outlook);
        break;
    case Purpose::adjudication: adjudicate(outlook); break;
    }
    return purpose == Purpose::move;
}

void ComputerSeat::set_waiting(bool is_waiting) {
    const bool waits = is_waiting && may_.is_computers_turn() && !game_.is_over();
    game_.amend([waits](Record& record) { record.computer_waits = waits; });
}

void ComputerSeat::consult(Purpose purpose) {
    const Seating& seating = game_.record().seating;
    Consultation::Question question{purpose, game_.line(), game_.record().game.variant,
                                    uci::strongest_level};
    switch (purpose) {
    case Purpose::move:
        question.level = seating.level;
        question.rating = seating.rating;
        question.engine = seating.engine;
        question.limits = limits_of(game_.snapshot());
        question.seed = seed_of(game_.record());
        break;
    case Purpose::suggestion:
        question.level = suggestion_level_;
        question.limits = casual_limits();
        break;
    case Purpose::draw_offer:
        question.limits = {.move_time = 500ms, .depth = 2 * seating.level};
        break;
    case Purpose::adjudication: question.limits = {.move_time = 1500ms}; break;
    }
    consultation_.ask(std::move(question), game_.time().now(), effects_);
}

void ComputerSeat::adjudicate(std::optional<int> outlook) {
    const auto judge = [&](Record& record) {
        return judge_no_win_claim(record, game_.position(), outlook);
    };
    view_.tell(game_.rule(judge, may_.clock_press()));
}

void ComputerSeat::answer_draw_offer(int outlook) {
    const Color user = game_.record().seating.first_player;
    if (game_.record().proceedings.draw_offer != user) {
        return;
    }
    if (etiquette_.accepts_draw(game_.snapshot(), game_.position(), outlook)) {
        game_.decide(*drawn_by(Decision::Cause::agreement, user).decision);
    } else {
        game_.decline_draw();
        view_.tell(declined_card(), Presentation::Span::past_the_reply);
    }
}

void ComputerSeat::take_turn(Move move, int outlook) {
    const Color side = game_.position().turn();
    const bool was_offered = game_.record().proceedings.draw_offer == ~side;
    answer_draw_offer(outlook);
    if (game_.is_over()) {
        return;
    }
    etiquette_.note(outlook);
    if (const auto claim = etiquette_.claim(game_.snapshot(), game_.line(), move)) {
        view_.tell(game_.rule([&](Record& /*record*/) { return uphold(*claim, side); },
                              ClockPress::automatic));
    } else if (etiquette_.resigns(game_.snapshot(), game_.position())) {
        game_.decide(forfeit(Decision::Cause::resignation, side));
    } else {
        game_.play(side, move, ClockPress::automatic);
    }
    if (!game_.is_over() && !was_offered &&
        etiquette_.offers_draw(game_.record(), game_.position())) {
        game_.amend([side](Record& record) { offer_draw(record, side); });
    }
}

} // namespace champion::play
