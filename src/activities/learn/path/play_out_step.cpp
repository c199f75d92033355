#include "activities/learn/path/play_out_step.h"

#include "activities/common/tasks/task_button.h"
#include "chess/arbiter/ending.h"
#include "chess/rules/legal_moves.h"
#include "chess/rules/material.h"
#include "chess/rules/names.h"

namespace champion::learn {

PlayOutStep::PlayOutStep(TaskContext& world, const path::Step& step, Terms terms)
    : StepTask(world, step, terms), play_out_(std::get<path::PlayOut>(step.problem)) {
    stand_at(Line(play_out_.opening.start), play_out_.opening.start.turn(),
             play_out_.opening.last_move);
    say(waiting());
}

Card PlayOutStep::waiting() {
    Card card = waiting_card({TaskButton::hint, LearnButton::start_again, LearnButton::skip},
                             line().moves().empty());
    if (is_to_draw() && !line().moves().empty()) {
        card.text = phrase("Learn", "Still a draw. Moves to go: %1.")
                        .with(moves_to_hold - (line().moves().size() + 1) / 2);
    }
    return card;
}

void PlayOutStep::reach_aim(const Message& heading) {
    succeed(heading, Message::verbatim(step().moral));
}

void PlayOutStep::take_move(Move move) {
    forget_hints();
    play(move);
    if (!has_ended()) {
        ask_about(line());
    }
}

/// An engine overrates the stronger side of a drawn ending, so a defence is given much room.
bool PlayOutStep::has_slipped(analysis::Score score) const {
    return score.centipawns() < (is_to_draw() ? -380 : 70);
}

bool PlayOutStep::has_won_enough(Move reply) const {
    constexpr int enough = 4;
    const Position after = position().after(reply);
    const Placement& start = line().start().placement();
    const Color pupil = seen_by();
    const bool has_bared_king = !after.pieces(~pupil).several() && start.pieces(~pupil).several() &&
                                (after.pieces(pupil) & after.placement().straight_sliders()).any();
    return play_out_.aim == lessons::Aim::win &&
           (has_bared_king || lead_of(after.placement(), pupil) - lead_of(start, pupil) >= enough);
}

void PlayOutStep::on_answer(const analysis::Info& info) {
    if (position().turn() == seen_by()) {
        give_hint(info.variation.front());
        return;
    }
    reply_ = info.variation.front();
    if (has_slipped(on_usual_scale(info).score.before_the_move())) {
        const Piece victim = position().captured_by(reply_);
        const Message reply =
            victim
                ? phrase("Path", "%1 can be taken by %2.")
                      .with(your_man(victim.role()), the_man(position().at(reply_.from()).role()))
                : phrase("Path", "%1 answers as the arrow shows.").with(name_of(~seen_by()));
        refuse({reply + (is_to_draw() ? phrase("Path", "Then the game is lost.")
                                      : phrase("Path", "Then the win has gone.")),
                {.arrows = {{reply_.from(), reply_.landing(), Arrow::Meaning::danger}}}},
               LearnButton::start_again);
    } else if (has_won_enough(reply_)) {
        reach_aim(phrase("Path", "The rest is easy"));
    } else if (is_to_draw() && line().moves().size() + 1 >= 2 * moves_to_hold) {
        reach_aim(phrase("Path", "You have held it"));
    } else {
        pause();
    }
}

void PlayOutStep::on_wake() {
    play(reply_);
    if (!has_ended()) {
        say(waiting());
    }
}

bool PlayOutStep::has_ended() {
    const auto ending = ending_of(line());
    const bool can_be_claimed = line().occurrences() >= 3 || position().halfmove_clock() >= 100;
    if (!ending && !can_be_claimed) {
        return false;
    }
    if (is_checkmate(position())) {
        position().turn() == seen_by()
            ? refuse({phrase("Path", "That is checkmate.")}, LearnButton::start_again)
            : reach_aim(phrase("Path", "Checkmate"));
    } else if (is_to_draw()) {
        reach_aim(phrase("Path", "It is a draw"));
    } else if (ending) {
        refuse(refute_draw(line()), LearnButton::start_again);
    } else {
        refuse(
            {line().occurrences() >= 3
                 ? phrase("Path",
                          "The same position has come up three times, so the game is a draw.")
                 : phrase(
                       "Path",
                       "That is fifty moves with no capture or pawn move, so the game is a draw.")},
            LearnButton::start_again);
    }
    return true;
}

void PlayOutStep::take_button(const Button& button) {
    const std::size_t plies = line().moves().size();
    if (button == TaskButton::hint) {
        if (awaits_move()) {
            plies == 0 && !play_out_.opening.solution.empty()
                ? give_hint(play_out_.opening.solution.front())
                : ask_about(line());
        }
        return;
    }
    take_back_to(button == LearnButton::start_again || plies == 0 ? 0 : (plies - 1) / 2 * 2);
    say(waiting());
}

void PlayOutStep::give_hint(Move best) {
    Card card = waiting();
    if (const int depth = next_hint(card, line().moves().empty()); depth > 0) {
        show_hint(card, position().at(best.from()), {best.from(), best.landing()}, depth);
    }
    say(card);
}

} // namespace champion::learn
