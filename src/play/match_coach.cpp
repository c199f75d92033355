// How a match lets the coach speak.

#include "play/match.h"

namespace champion::play {

void Match::on(event::AskThreat /*unused*/) {
    clear_table();
    suggestion_.reset();
    note_help();
    commentary_.ask_about_threat();
}

void Match::on(event::ShowMe /*unused*/) {
    exhibit_.emplace(suggestion_ ? suggestion_reason_ : commentary_.remark(), now_);
}

void Match::on(event::TakeBack /*unused*/) {
    NodeId node = live();
    while (game().tree.ply(node) > commentary_.regretted_ply()) {
        node = game().tree.parent(node);
    }
    go_back_to(node);
}

void Match::on(const event::CoachAnswered& answered) {
    if (answered.answer) {
        commentary_.hear(*answered.answer);
    } else {
        commentary_.hear_of_failure();
    }
}

void Match::on(event::WasReviewed /*unused*/) {
    note_help();
}

coach::Pupil Match::pupil() const {
    // While the user moves for both sides, "your" would be unclear.
    return seating().against_computer && !record_.computer_waits
               ? coach::Pupil(seating().first_player)
               : std::nullopt;
}

Coaching Match::coaching() const {
    return is_strict() || is_over() || paused_ ? Coaching::off : preferences_.coaching;
}

void Match::let_coach_follow() {
    commentary_.follow({line_, game().variant, pupil(), coaching(), awaits_user()}, effects_);
    if (commentary_.card() && !record_.proceedings.is_unrated && line_.moves().size() >= 2) {
        note_help();
    }
}

} // namespace champion::play
