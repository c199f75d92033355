// How a match is looked back over, and taken back.

#include "activities/play/match.h"

namespace champion::play {

bool Match::allows_step(event::Step step) const {
    using event::Step;
    if (demonstration_ && (step == Step::previous || step == Step::next)) {
        return demonstration_->can_step(step == Step::next ? 1 : -1);
    }
    if (step == Step::first || step == Step::previous) {
        return viewed_ != NodeId::root;
    }
    return step == Step::last ? viewed_ != live() || demonstration_
                              : game().tree.continuation(viewed_).has_value();
}

void Match::on(event::Undo /*unused*/) {
    go_back_to(game().tree.parent(live()));
}

void Match::on(event::Redo /*unused*/) {
    go_back_to(*game().tree.continuation(live()));
    // Only while there is more to redo would a fresh move of the computer's get in the way.
    record_.computer_waits &= game().tree.continuation(live()).has_value();
}

void Match::on(event::Step step) {
    const GameTree& tree = game().tree;
    if (demonstration_ && (step == event::Step::previous || step == event::Step::next)) {
        demonstration_->step(step == event::Step::next ? 1 : -1);
        return;
    }
    switch (step) {
    case event::Step::first: on(event::LookAt{NodeId::root}); break;
    case event::Step::previous: on(event::LookAt{tree.parent(viewed_)}); break;
    case event::Step::next: on(event::LookAt{*tree.continuation(viewed_)}); break;
    case event::Step::last: on(event::LookAt{live()}); break;
    }
}

void Match::on(event::LookAt look) {
    clear_table();
    viewed_ = look.node;
}

void Match::on(event::PlayFromHere /*unused*/) {
    record_.game.tree.promote(viewed_);
    go_back_to(viewed_);
}

void Match::on(event::PlayOn /*unused*/) {
    Proceedings& proceedings = record_.proceedings;
    const Decision decision = *proceedings.decision;
    record_.forget_ending();
    proceedings.is_informal |=
        conditions().tournament || decision.cause == Decision::Cause::flag_fall;
    proceedings.computer_plays_on |= seating().is_computer(decision.party);
    proceedings.clock_unpressed = clocks_stopped_ = false;
    const Duration thought = record_.thinking_time;
    stand_at(live());
    record_.thinking_time = thought;
}

/// Takes the game to another of its positions. After that it is no tournament game.
void Match::go_back_to(NodeId node) {
    Proceedings& proceedings = record_.proceedings;
    proceedings.is_informal |= conditions().tournament;
    proceedings.is_unrated = true;
    proceedings.clock_unpressed = false;
    proceedings.draw_offer.reset();
    proceedings.offered_at = {};
    etiquette_.forget();
    commentary_.forget();
    stand_at(node);
    record_.computer_waits = is_computers_turn() && !is_over();
}

} // namespace champion::play
