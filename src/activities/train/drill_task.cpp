#include "activities/train/drill_task.h"

#include "activities/common/tasks/task_button.h"
#include "activities/train/buttons.h"
#include "chess/game/comment.h"
#include "chess/openings/openings.h"
#include "chess/rules/names.h"
#include "teaching/schedule/queues.h"

#include <algorithm>

namespace champion::train {

DrillTask::DrillTask(TrainContext& context, repertoire::Branch target, int most)
    : Task(context.tasks), context_(context), route_(std::move(target.line)), left_(most) {
    // A short line is played from its start, and a long one from two moves before.
    constexpr std::size_t short_line = 7;
    constexpr std::size_t lead_in = 3;
    const std::size_t plies = route_.moves().size();
    stand_at(route_.first(plies <= short_line ? 0 : plies - lead_in), route_.position().turn());
    route_.play(target.move);
    go_on(phrase("Repertoire", "I play the other side."));
}

Message DrillTask::title() const {
    return phrase("Repertoire", "Play your opening as %1").with(name_of(seen_by()));
}

Card DrillTask::card_with(Message text, Card::Tone tone) const {
    const openings::Opening* opening = openings::opening_of(line());
    return {tone,
            opening != nullptr ? Message::verbatim(opening->name)
                               : phrase("Repertoire", "Your repertoire"),
            std::move(text),
            {TaskButton::hint}};
}

Move DrillTask::reply_that_leads_to_a_due_move() const {
    for (const auto& [branch, game] :
         openings_to_practise(context_.practice, context_.material, context_.today, seen_by())) {
        for (const repertoire::Entry& reply : repertoire().moves_in(position())) {
            if (position().after(reply.move).key() == branch->line.position().key() &&
                !repertoire().moves_in(branch->line.position()).empty()) {
                return reply.move;
            }
        }
    }
    return {};
}

Move DrillTask::next_move() const {
    if (const std::size_t ply = line().moves().size(); ply < route_.moves().size()) {
        return route_.moves()[ply];
    }
    if (position().turn() == seen_by()) {
        const auto own = repertoire().moves_in(position());
        return own.empty() ? Move() : own.front().move;
    }
    return left_ > 0 ? reply_that_leads_to_a_due_move() : Move();
}

void DrillTask::go_on(const Message& remark) {
    hints_ = 0;
    is_noted_ = false;
    if (!next_move()) {
        Card card = card_with(
            slips_ == 0
                ? phrase("Repertoire", "That is the line, without a slip.")
                : phrase("Repertoire", "That is the line. What you missed comes back tomorrow."),
            Card::Tone::advice);
        card.buttons = {TrainButton::next, TrainButton::analyse};
        finish(card);
        return;
    }
    say(card_with(remark + phrase("Repertoire", "Play the move that you have prepared."),
                  Card::Tone::plain));
    if (position().turn() != seen_by()) {
        pause();
    }
}

void DrillTask::on_wake() {
    if (const Move reply = next_move()) {
        play(reply);
    }
    go_on({});
}

/// A move on the way to the one that is due counts only if it has been forgotten.
void DrillTask::note(Move wanted, bool is_right) {
    const bool is_on_the_way = line().moves().size() + 1 < route_.moves().size();
    const std::string id = schedule::opening_id(position(), wanted);
    if (std::exchange(is_noted_, true) ||
        (is_right && is_on_the_way &&
         !context_.practice.repetition_of(id).is_due(context_.today))) {
        return;
    }
    slips_ += is_right ? 0 : 1;
    --left_;
    context_.edit_practice().note_repetition(schedule::Part::openings, id, is_right,
                                             context_.today);
}

void DrillTask::take_move(Move move) {
    const Move wanted = next_move();
    if (move == wanted || !wanted) {
        note(move, true);
        play(move);
        go_on(phrase("Repertoire", "Right."));
    } else if (repertoire().entry(position(), move) != nullptr) {
        say(card_with(
            phrase("Repertoire", "That is in your repertoire too, but this line has another move."),
            Card::Tone::plain));
    } else {
        note(wanted, false);
        const repertoire::Entry* entry = repertoire().entry(position(), wanted);
        const std::string words = entry != nullptr ? words_in(entry->note) : "";
        Card card = card_with(
            phrase("Repertoire", "Your move here is %1. Play that.")
                    .with(numbered_move(position(), wanted, context_.style)) +
                (words.empty() ? Message() : phrase("Repertoire", "Your note: %1").with(words)),
            Card::Tone::warning);
        card.drawing.arrows = {{wanted.from(), wanted.landing()}};
        say(card);
    }
}

void DrillTask::take_button(const Button& button) {
    if (const Move wanted = next_move(); button == TaskButton::hint && awaits_move() && wanted) {
        note(wanted, false);
        Card card = card_with({}, Card::Tone::plain);
        add_hint(card, position(), wanted, ++hints_);
        say(card);
    }
}

} // namespace champion::train
