// How a match lets the coach speak.

#include "activities/play/match.h"

namespace champion::play {

void Match::on(event::AskThreat /*unused*/) {
    clear_table();
    suggestion_.reset();
    note_help();
    commentary_.ask_about_threat();
}

void Match::on(event::AskBriefing /*unused*/) {
    notice_.reset();
    demonstration_.reset();
    suggestion_.reset();
    if (!is_over()) {
        note_help();
    }
    commentary_.ask_for_briefing(game().tree.line_to(viewed_));
}

void Match::on(event::ShowMe /*unused*/) {
    demonstration_.emplace(suggestion_ ? suggestion_reason_ : commentary_.remark(), now_);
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
    const bool is_addressed = seating().against_computer && !record_.computer_waits;
    return {is_addressed ? std::optional(seating().first_player) : std::nullopt, style_};
}

Coaching Match::coaching() const {
    return is_strict() || is_over() || paused_ ? Coaching::off : preferences_.coaching;
}

void Match::let_coach_follow() {
    commentary_.keep_briefing_only_for(game().tree.position_at(viewed_));
    commentary_.follow({line_, pupil(), coaching(), awaits_user(), preferences_.wants_lines},
                       effects_);
    if (commentary_.card() && !is_over() && !record_.proceedings.is_unrated &&
        line_.moves().size() >= 2) {
        note_help();
    }
}

} // namespace champion::play
