#include "activities/play/permissions.h"

#include "chess/arbiter/ending.h"
#include "core/base/overloaded.h"

namespace champion::play {

bool Permissions::allows(const Event& event) const {
    using namespace event;
    const Record& record = game_.record();
    const GameTree& tree = record.game.tree;
    const bool active = !game_.is_paused();
    const bool free = active && !is_strict();
    const bool is_thinking = consultation_.purpose().has_value();
    const bool may_touch = view_.is_at_the_board() && awaits_user();
    const bool coach_can_show =
        commentary_.card() &&
        std::ranges::count(commentary_.card()->buttons, Button(CardButton::show_me)) > 0;
    return std::visit(
        Overloaded{
            [&](const MovePiece&) {
                return may_touch || (view_.is_at_the_board() && takes_premoves());
            },
            [&](const Touch&) { return may_touch; },
            [&](const SayJadoube&) { return may_touch && is_touch_move(); },
            [&](const TypeMove&) { return active; },
            [&](const Promote&) { return hand_.promotion.has_value(); },
            [&](const Undo&) { return free && record.live != NodeId::root; },
            [&](const Redo&) { return free && tree.continuation(record.live); },
            [&](const ForceMove&) { return free && is_thinking; },
            [&](const LetComputerMove&) { return active && record.computer_waits; },
            [&](const Suggest&) { return free && awaits_user() && !is_thinking; },
            [&](const PlaySuggestion&) { return view_.suggestion() && view_.is_at_the_board(); },
            [&](const AskThreat&) { return free && awaits_user(); },
            [&](const AskBriefing&) {
                return free && (awaits_user() || game_.is_over() || view_.is_looking_back());
            },
            [&](const ShowMe&) { return free && (view_.suggestion() || coach_can_show); },
            [&](const TakeBack&) { return free && commentary_.regretted_ply(); },
            [&](const SwitchSides&) { return free; },

            [&](const Step& step) { return active && view_.can_step(step); },
            [&](const LookAt& look) {
                return active && static_cast<std::size_t>(look.node) < tree.size();
            },
            [&](const PlayFromHere&) { return free && view_.is_looking_back(); },
            [&](const PlayOn&) { return active && game_.is_over() && !ending_of(game_.line()); },
            [&](const Appeal& appeal) { return allows_appeal(appeal); },
            [&](const Resign&) { return is_in_play(); },
            [&](const Clocks& action) { return allows_clocks(action); },
            [&](const Question&) { return active; },
            [&](const Demonstration::Subject&) { return active; },
            [&](const Pause&) { return active; },
            [&](const Resume&) { return !active; },
            [](const auto&) { return true; },
        },
        event);
}

bool Permissions::awaits_user() const {
    const Record& record = game_.record();
    return is_in_play() &&
           (!is_computers_turn() || record.computer_waits || record.proceedings.clock_unpressed);
}

bool Permissions::takes_premoves() const {
    return preferences_.premoves && !is_touch_move() && game_.is_under_way() && !awaits_user();
}

Color Permissions::speaker() const {
    const Seating& seating = game_.record().seating;
    return seating.against_computer ? seating.first_player : side_on_the_clock(game_.record());
}

ClockPress Permissions::clock_press() const {
    return game_.record().in_force().tournament && !is_computers_turn() ? ClockPress::by_the_player
                                                                        : ClockPress::automatic;
}

/// The game is neither over nor held up, by another place or by a claim that is being decided.
bool Permissions::is_in_play() const {
    return !game_.is_paused() && !game_.is_over() &&
           consultation_.purpose() != Consultation::Purpose::adjudication;
}

bool Permissions::allows_appeal(event::Appeal appeal) const {
    using event::Appeal;
    if (!is_in_play()) {
        return false;
    }
    const Record& record = game_.record();
    const auto offer = record.proceedings.draw_offer;
    const bool has_the_move = !is_computers_turn() && !record.proceedings.clock_unpressed;
    switch (appeal) {
    case Appeal::offer_draw: return offer != speaker();
    case Appeal::accept_draw:
    case Appeal::decline_draw: return offer && !record.seating.is_computer(~*offer);
    case Appeal::claim_draw: return has_the_move;
    case Appeal::claim_on_position: return hand_.is_claiming;
    case Appeal::ask_increment:
    case Appeal::claim_no_win: return has_the_move && record.in_force().quickplay_finish;
    case Appeal::think_of_resigning: break;
    }
    return true;
}

bool Permissions::allows_clocks(event::Clocks action) const {
    if (!is_in_play()) {
        return false;
    }
    switch (action) {
    case event::Clocks::stop: return game_.time().is_running();
    case event::Clocks::start: return game_.are_clocks_stopped();
    case event::Clocks::press: break;
    }
    return game_.record().in_force().tournament && awaits_user();
}

} // namespace champion::play
