// How a match gets the computer's moves and suggestions.

#include "play/match.h"
#include "play/wording.h"

namespace champion::play {

using Purpose = Consultation::Purpose;

void Match::on(event::ForceMove /*unused*/) {
    consultation_.hurry(effects_);
}

void Match::on(event::LetComputerMove /*unused*/) {
    drop_pending();
    viewed_ = live();
    record_.computer_waits = false;
    changed_ = true;
}

void Match::on(event::Suggest /*unused*/) {
    drop_pending();
    viewed_ = live();
    const int level = preferences_.suggestion_level.value_or(seating().level);
    consultation_.ask({Purpose::suggestion, line_, game().variant, level}, now_, effects_);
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
        if (purpose == Purpose::suggestion) {
            on(event::Suggest{});
        }
        notice_ = engine_restarted_card(fault);
    } else {
        record_.computer_waits = is_computers_turn();
        notice_ = engine_given_up_card(fault, record_.computer_waits);
    }
}

void Match::use_due_answer() {
    const auto purpose = consultation_.purpose();
    const auto move = consultation_.take_answer(now_);
    if (!move) {
        return;
    }
    if (purpose == Purpose::suggestion) {
        suggestion_ = move;
        notice_.reset();
        return;
    }
    // The computer's move must not snatch away what the user is reading, looking at or planning.
    const auto notice = notice_;
    const auto premove = premove_;
    const auto looked_at = viewed_ != live() ? std::optional(viewed_) : std::nullopt;
    play(*move);
    premove_ = premove;
    try_premove();
    viewed_ = looked_at.value_or(live());
    if (notice && notice->tone == Card::Tone::warning && !is_over()) {
        notice_ = notice;
    }
}

void Match::ask_for_move() {
    consultation_.ask({Purpose::move, line_, game().variant, seating().level, seating().engine},
                      now_, effects_);
}

} // namespace champion::play
