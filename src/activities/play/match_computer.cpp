// How a match gets the computer's moves, suggestions and opinions.

#include "activities/play/draws.h"
#include "activities/play/match.h"
#include "activities/play/quickplay.h"
#include "activities/play/timekeeping.h"
#include "activities/play/wording.h"
#include "chess/rules/material.h"
#include "engines/uci/levels.h"
#include "teaching/coach/advice.h"
#include "teaching/coach/judge.h"

namespace champion::play {

using Purpose = Consultation::Purpose;

void Match::on(event::ForceMove /*unused*/) {
    note_help();
    consultation_.hurry(effects_);
}

void Match::on(event::LetComputerMove /*unused*/) {
    drop_pending();
    viewed_ = live();
    record_.computer_waits = clocks_stopped_ = false;
    changed_ = true;
}

void Match::on(event::Suggest /*unused*/) {
    drop_pending();
    viewed_ = live();
    note_help();
    consult(Purpose::suggestion);
}

void Match::on(event::PlaySuggestion /*unused*/) {
    play(*suggestion_);
}

void Match::on(const uci::Answer& answer) {
    consultation_.hear(answer, position());
}

void Match::on(const uci::Fault& fault) {
    const auto purpose = consultation_.purpose();
    if (!purpose || consultation_.due()) { // Nothing was being asked of it.
        notice_ = engine_restarted_card(fault);
    } else if (consultation_.survive_fault()) {
        if (purpose != Purpose::move) {
            consult(*purpose);
        }
        notice_ = engine_restarted_card(fault);
    } else if (purpose == Purpose::adjudication) {
        apply(judge_no_win_claim(record_, position(), std::nullopt));
    } else {
        decline_draw();
        record_.computer_waits = is_computers_turn();
        notice_ = engine_given_up_card(fault, record_.computer_waits);
    }
}

void Match::consult(Purpose purpose) {
    Consultation::Question question{purpose, line_, game().variant, uci::strongest_level};
    switch (purpose) {
    case Purpose::move:
        question.level = seating().level;
        question.rating = seating().rating;
        question.engine = seating().engine;
        question.limits = limits_of(record(now_));
        break;
    case Purpose::suggestion:
        question.level = preferences_.suggestion_level.value_or(seating().level);
        question.limits = casual_limits();
        break;
    case Purpose::draw_offer:
        question.limits = {.move_time = 500ms, .depth = 2 * seating().level};
        break;
    case Purpose::adjudication: question.limits = {.move_time = 1500ms}; break;
    }
    consultation_.ask(std::move(question), now_, effects_);
}

void Match::use_due_answer() {
    const auto purpose = consultation_.purpose();
    const auto answer = consultation_.take_answer(now_);
    if (!answer) {
        return;
    }
    const Color side = position().turn();
    const int lead = lead_of(position().placement(), side);
    const int outlook = answer->info ? answer->info->score.centipawns() : 100 * lead;
    switch (*purpose) {
    case Purpose::move: take_turn(answer->move, outlook); break;
    case Purpose::suggestion: suggest(*answer); break;
    case Purpose::draw_offer: answer_draw_offer(is_computers_turn() ? outlook : -outlook); break;
    case Purpose::adjudication: apply(judge_no_win_claim(record_, position(), outlook)); break;
    }
}

void Match::suggest(const uci::Answer& answer) {
    suggestion_ = answer.move;
    suggestion_reason_ = coach::reason_for(line_, coach::opinion_in(answer), pupil());
    notice_.reset();
}

void Match::answer_draw_offer(int outlook) {
    const Color user = seating().first_player;
    if (record_.proceedings.draw_offer != user) {
        return;
    }
    if (etiquette_.accepts_draw(record(now_), position(), outlook)) {
        apply(drawn_by(Decision::Cause::agreement, user));
    } else {
        decline_draw();
        notice_ = declined_card();
    }
}

void Match::take_turn(Move move, int outlook) {
    const Color side = position().turn();
    const bool was_offered = record_.proceedings.draw_offer == ~side;
    answer_draw_offer(outlook);
    if (is_over()) {
        return;
    }
    etiquette_.note(outlook);
    if (const auto claim = etiquette_.claim(record(now_), line_, move)) {
        apply(uphold(*claim, side));
        return;
    }
    if (etiquette_.resigns(record(now_), position())) {
        decide(forfeit(Decision::Cause::resignation, side));
        return;
    }
    // The computer's move must not snatch away what the user is reading, looking at or planning.
    const auto notice = notice_;
    const auto premove = premove_;
    const auto looked_at = viewed_ != live() ? std::optional(viewed_) : std::nullopt;
    const auto exhibit =
        demonstration_ && demonstration_->is_the_coachs() ? demonstration_ : std::nullopt;
    play(move);
    demonstration_ = is_over() ? std::nullopt : exhibit;
    if (!is_over() && !was_offered && etiquette_.offers_draw(record_, position())) {
        offer_draw(record_, side);
    }
    premove_ = premove;
    try_premove();
    viewed_ = looked_at.value_or(live());
    if (notice && !is_over() && !notice->offers.empty() && notice->drawing == board::Marks() &&
        (was_offered || notice->tone == Card::Tone::warning ||
         notice->offers[0] == Offer::resign)) {
        notice_ = notice;
    }
}

} // namespace champion::play
