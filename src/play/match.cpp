#include "play/match.h"

#include "base/overloaded.h"

namespace champion::play {
namespace {

sounds::Sound sound_of(const Position& before, Move move, const Position& after) {
    if (after.in_check()) {
        return sounds::Sound::check;
    }
    if (move.is_castling()) {
        return sounds::Sound::castling;
    }
    return before.captured_by(move) ? sounds::Sound::capture : sounds::Sound::move;
}

} // namespace

Effects Match::handle(const Event& event, Instant now) {
    if (!allows(event)) {
        return {};
    }
    now_ = now;
    std::visit([this](const auto& each) { on(each); }, event);
    use_due_answer();
    settle();
    return std::exchange(effects_, {});
}

bool Match::allows(const Event& event) const {
    using namespace event;
    const GameTree& tree = game().tree;
    const bool active = !paused_;
    const bool looking_back = viewed_ != live();
    return std::visit(
        Overloaded{
            [&](const MovePiece&) { return !looking_back && (awaits_user() || takes_premoves()); },
            [&](const TypeMove&) { return active; },
            [&](const Promote&) { return promotion_.has_value(); },
            [&](const Undo&) { return active && live() != NodeId::root; },
            [&](const Redo&) { return active && tree.continuation(live()); },
            [&](const ForceMove&) { return is_thinking(); },
            [&](const LetComputerMove&) { return active && record_.computer_waits; },
            [&](const Suggest&) { return awaits_user() && !is_thinking(); },
            [&](const PlaySuggestion&) { return suggestion_ && !looking_back; },
            [&](const SwitchSides&) { return active; },
            [&](const Reseat&) { return active; },
            [&](const Step& step) {
                const bool back = step == Step::first || step == Step::previous;
                const bool can_go_on =
                    step == Step::last ? looking_back : tree.continuation(viewed_).has_value();
                return active && (back ? viewed_ != NodeId::root : can_go_on);
            },
            [&](const LookAt& look) {
                return active && static_cast<std::size_t>(look.node) < tree.size();
            },
            [&](const PlayFromHere&) { return active && looking_back; },
            [&](const PlayOn&) { return active && is_over() && !ending_of(line_); },
            [&](const Pause&) { return active; },
            [&](const Resume&) { return paused_; },
            [](const auto&) { return true; },
        },
        event);
}

Record Match::record(Instant now) const {
    Record record = record_;
    record.thinking_time += now - running_since_.value_or(now);
    return record;
}

Clock Match::clock() const {
    Clock clock{record_.time_spent(), position().turn(), running_since_};
    clock.spent[clock.turn] += record_.thinking_time;
    return clock;
}

bool Match::awaits_user() const {
    return !paused_ && !is_over() && (!is_computers_turn() || record_.computer_waits);
}

void Match::on(const event::Begin& begin) {
    if (!record_.id.empty()) {
        effects_.emplace_back(effect::Archive{to_game(record(now_)), record_.id});
    }
    record_ = begin.record;
    spare_id_ = begin.spare_id;
    declared_.reset();
    if (is_over()) {
        declared_ = {live(), game().result};
    }
    stand_at(live());
    record_.thinking_time = begin.record.thinking_time;
    record_.computer_waits = begin.record.computer_waits && is_computers_turn() && !is_over();
    paused_ = false;
    listed_nodes_ = game().tree.size();
    ++games_begun_;
    consultation_.begin_game();
}

void Match::on(event::Undo /*unused*/) {
    stand_at(game().tree.parent(live()));
    record_.computer_waits = is_computers_turn() && !is_over();
}

void Match::on(event::Redo /*unused*/) {
    stand_at(*game().tree.continuation(live()));
    // While there is more to redo, a fresh move of the computer's would only get in the way.
    record_.computer_waits = is_computers_turn() && !is_over() && game().tree.continuation(live());
}

void Match::on(event::SwitchSides /*unused*/) {
    drop_pending();
    bank_time();
    record_.time_carried[position().turn() == seating().first_player ? 0 : 1] +=
        std::exchange(record_.thinking_time, 0ms);
    record_.seating.first_player = ~seating().first_player;
    record_.computer_waits = false;
    const std::size_t ply = game().tree.ply(live());
    if (std::erase(record_.seat_changes, ply) % 2 == 0) { // Two changes at once are none.
        record_.seat_changes.push_back(ply);
    }
    changed_ = true;
}

void Match::on(const event::Reseat& reseat) {
    Seating renamed = seating();
    renamed.names = reseat.seating.names;
    if (renamed != reseat.seating) {
        drop_pending();
        record_.computer_waits = false;
    }
    record_.seating = reseat.seating;
    changed_ = true;
}

void Match::on(event::Step step) {
    const GameTree& tree = game().tree;
    switch (step) {
    case event::Step::first: on(event::LookAt{NodeId::root}); break;
    case event::Step::previous: on(event::LookAt{tree.parent(viewed_)}); break;
    case event::Step::next: on(event::LookAt{*tree.continuation(viewed_)}); break;
    case event::Step::last: on(event::LookAt{live()}); break;
    }
}

void Match::on(event::LookAt look) {
    viewed_ = look.node;
    promotion_.reset();
    notice_.reset();
}

void Match::on(event::PlayFromHere /*unused*/) {
    record_.game.tree.promote(viewed_);
    stand_at(viewed_);
    record_.computer_waits = is_computers_turn() && !is_over();
}

void Match::on(event::PlayOn /*unused*/) {
    declared_.reset();
    stand_at(live());
}

void Match::on(event::Pause /*unused*/) {
    drop_pending();
    paused_ = true;
    changed_ = true;
}

void Match::on(event::Resume /*unused*/) {
    paused_ = false;
}

void Match::on(const event::Saved& saved) {
    if (saved.receipt.game == games_begun_) {
        listed_nodes_ = std::max(listed_nodes_, saved.receipt.nodes);
    }
    save_problem_ = saved.problem;
}

void Match::play(Move move) {
    const Position before = position();
    bank_time();
    const Duration reading = clock().spent[before.turn()];
    GameTree& tree = record_.game.tree;
    const auto known = tree.find(live(), move);
    const NodeId node = known ? *known : tree.add(live(), move);
    tree.promote(node);
    tree.edit_notes(node).thinking_time = record_.thinking_time;
    if (game().tags.get("TimeControl") == "-") { // Otherwise its clocks count down, and ours up.
        tree.edit_notes(node).clock = reading;
    }
    for (std::size_t& ply : record_.seat_changes) {
        ply = std::min(ply, tree.ply(live()));
    }
    record_.id = record_.id.empty() ? spare_id_ : record_.id;

    stand_at(node);
    effects_.emplace_back(sound_of(before, move, position()));
    if (is_over()) {
        effects_.emplace_back(sounds::Sound::game_end);
        effects_.emplace_back(effect::Archive{to_game(record_), record_.id});
    }
}

/// Makes `node` the live one, with a fresh turn.
void Match::stand_at(NodeId node) {
    drop_pending();
    record_.live = viewed_ = node;
    line_ = game().tree.line_to(node);
    const auto ending = ending_of(line_);
    const Result by_law = ending ? ending->result : Result::unfinished;
    record_.game.result = declared_ && declared_->node == node ? declared_->result : by_law;
    record_.thinking_time = 0ms;
    record_.computer_waits = false;
    running_since_.reset();
    changed_ = true;
}

void Match::drop_pending() {
    consultation_.cancel(effects_);
    suggestion_.reset();
    promotion_.reset();
    premove_.reset();
    notice_.reset();
}

void Match::bank_time() {
    record_.thinking_time += now_ - std::exchange(running_since_, std::nullopt).value_or(now_);
}

/// Brings the timers, the computer and the saved game into line with whatever has just happened.
void Match::settle() {
    const bool under_way = !paused_ && !is_over();
    if (!under_way || live() == NodeId::root || record_.id.empty()) {
        bank_time();
    } else if (!running_since_) {
        running_since_ = now_;
    }
    if (std::exchange(changed_, false)) {
        effects_.emplace_back(
            effect::Save{to_game(record(now_)), record_.id, {games_begun_, game().tree.size()}});
    }
    if (under_way && !awaits_user() && !is_thinking()) {
        ask_for_move();
    }
}

} // namespace champion::play
