#include "activities/play/match.h"

#include "activities/play/quickplay.h"
#include "activities/play/timekeeping.h"
#include "core/base/overloaded.h"

namespace champion::play {

Effects Match::handle(const Event& event, Instant now) {
    pass_time(now);
    if (allows(event)) {
        std::visit([this](const auto& each) { on(each); }, event);
        use_due_answer();
    } else if (!changed_) {
        return std::exchange(effects_, {});
    }
    settle();
    return std::exchange(effects_, {});
}

bool Match::allows(const Event& event) const {
    using namespace event;
    const GameTree& tree = game().tree;
    const bool active = !paused_;
    const bool free = active && !is_strict();
    const bool looking_back = viewed_ != live();
    const bool at_the_board = !looking_back && !demonstration_;
    const auto offers = [this](Offer offer) {
        return commentary_.card() && std::ranges::count(commentary_.card()->offers, offer) > 0;
    };
    return std::visit(
        Overloaded{
            [&](const MovePiece&) { return at_the_board && (awaits_user() || takes_premoves()); },
            [&](const Touch&) { return at_the_board && awaits_user(); },
            [&](const SayJadoube&) { return at_the_board && awaits_user() && is_touch_move(); },
            [&](const TypeMove&) { return active; },
            [&](const Promote&) { return hand_.promotion.has_value(); },
            [&](const Undo&) { return free && live() != NodeId::root; },
            [&](const Redo&) { return free && tree.continuation(live()); },
            [&](const ForceMove&) { return free && is_thinking(); },
            [&](const LetComputerMove&) { return active && record_.computer_waits; },
            [&](const Suggest&) { return free && awaits_user() && !is_thinking(); },
            [&](const PlaySuggestion&) { return suggestion_ && at_the_board; },
            [&](const AskThreat&) { return free && awaits_user(); },
            [&](const AskBriefing&) {
                return free && (awaits_user() || is_over() || looking_back);
            },
            [&](const ShowMe&) { return free && (suggestion_ || offers(Offer::show_me)); },
            [&](const TakeBack&) { return free && commentary_.regretted_ply(); },
            [&](const SwitchSides&) { return free; },
            [&](const Reseat&) { return active; },
            [&](const Step& step) { return active && allows_step(step); },
            [&](const LookAt& look) {
                return active && static_cast<std::size_t>(look.node) < tree.size();
            },
            [&](const PlayFromHere&) { return free && looking_back; },
            [&](const PlayOn&) { return active && is_over() && !ending_of(line_); },
            [&](const Appeal& appeal) { return allows_appeal(appeal); },
            [&](const Resign&) { return allows_appeal(Appeal::think_of_resigning); },
            [&](const Clocks& action) { return allows_clocks(action); },
            [&](const Question&) { return active; },
            [&](const Demonstration::Subject&) { return active; },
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

bool Match::awaits_user() const {
    return !paused_ && !is_over() &&
           consultation_.purpose() != Consultation::Purpose::adjudication &&
           (!is_computers_turn() || record_.computer_waits || record_.proceedings.clock_unpressed);
}

void Match::on(const event::Begin& begin) {
    archive();
    record_ = begin.record;
    spare_id_ = begin.spare_id;
    if (is_over() && !record_.decision()) {
        record_.proceedings.decision = {
            Decision::Cause::unrecorded, Color::white, game().result, {}, live()};
    }
    stand_at(live());
    record_.thinking_time = begin.record.thinking_time;
    record_.computer_waits = begin.record.computer_waits && is_computers_turn() && !is_over();
    paused_ = false;
    // Nobody's time should run before they have seen the board.
    clocks_stopped_ =
        conditions().is_timed() && !is_over() && (is_strict() || live() != NodeId::root);
    saved_nodes_ = game().tree.size();
    ++games_begun_;
    consultation_.begin_game();
    commentary_.begin_game(game().variant);
    etiquette_.forget();
}

void Match::on(event::SwitchSides /*unused*/) {
    note_help();
    drop_pending();
    bank_time();
    if (!conditions()
             .is_timed()) { // A timer goes with its player, but a clock stays with its colour.
        record_.time_carried[position().turn() == seating().first_player ? 0 : 1] +=
            std::exchange(record_.thinking_time, 0ms);
    }
    hand_ = {};
    etiquette_.forget();
    commentary_.forget();
    decline_draw();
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
        note_help();
        drop_pending();
        hand_ = {};
        etiquette_.forget();
        record_.computer_waits = false;
    }
    record_.seating = reseat.seating;
    changed_ = true;
}

void Match::on(event::Pause /*unused*/) {
    drop_pending();
    paused_ = true;
    clocks_stopped_ |= conditions().is_timed() && running_since_;
    changed_ = true;
}

void Match::on(event::Resume /*unused*/) {
    paused_ = false;
}

void Match::on(const event::Saved& saved) {
    if (saved.receipt.game == games_begun_) {
        saved_nodes_ = std::max(saved_nodes_, saved.receipt.nodes);
    }
    save_problem_ = saved.problem;
}

void Match::play(Move move) {
    constexpr Duration patience = 5s;
    const Position before = position();
    const bool must_press = conditions().tournament && !is_computers_turn();
    bank_time();
    const Duration thought = record_.thinking_time;
    GameTree& tree = record_.game.tree;
    const NodeId node = tree.find_or_add(live(), move);
    tree.promote(node);
    for (std::size_t& ply : record_.seat_changes) {
        ply = std::min(ply, tree.ply(live()));
    }
    record_.id = record_.id.empty() ? spare_id_ : record_.id;
    record_.forget_ending();
    if (record_.proceedings.draw_offer == ~before.turn()) {
        decline_draw();
    }

    const bool is_persons = !is_computers_turn();
    stand_at(node);
    if (is_persons) {
        commentary_.note_move(line_);
    }
    clocks_stopped_ = false;
    record_.thinking_time = thought;
    if (must_press && !is_over()) { // A move that ends the game is complete at once (6.2.1.1).
        record_.proceedings.clock_unpressed = true;
        reminder_ = now_ + patience;
    } else {
        complete_move(record_);
    }
    effects_.emplace_back(sound_of(before, move));
    if (is_over()) {
        record_.proceedings.draw_offer.reset();
        announce_end();
    } else if (const auto draw = watched_draw(record_, position())) {
        decide(*draw);
    }
}

/// Makes `node` the live one, with a fresh turn.
void Match::stand_at(NodeId node) {
    drop_pending();
    hand_ = {};
    record_.live = viewed_ = node;
    line_ = game().tree.line_to(node);
    const auto ending = ending_of(line_);
    const Result by_law = ending ? ending->result : Result::unfinished;
    record_.game.result = record_.decision() ? record_.decision()->result : by_law;
    record_.thinking_time = 0ms;
    record_.computer_waits = is_inquiring_ = false;
    running_since_ = reminder_ = std::nullopt;
    chance_.reset();
    changed_ = true;
}

/// Before both sides have moved, the game is only being arranged.
void Match::note_help() {
    record_.proceedings.is_unrated |= line_.moves().size() >= 2;
    changed_ = true;
}

void Match::announce_end() {
    record_.id = record_.id.empty() && live() != NodeId::root ? spare_id_ : record_.id;
    if (const auto rated = as_rated(record_)) {
        effects_.emplace_back(*rated);
        record_.proceedings.is_unrated = true;
    }
    effects_.emplace_back(sounds::Sound::game_end);
    archive();
}

void Match::archive() {
    if (!record_.id.empty()) {
        effects_.emplace_back(effect::Archive{to_game(record(now_)), record_.id});
    }
}

/// Brings the board and the card back to the game as it stands.
void Match::clear_table() {
    viewed_ = live();
    hand_.promotion.reset();
    notice_.reset();
    demonstration_.reset();
}

void Match::drop_pending() {
    consultation_.cancel(effects_);
    suggestion_.reset();
    hand_.promotion.reset();
    premove_.reset();
    notice_.reset();
    demonstration_.reset();
}

/// Brings the clocks, the computer and the saved game into line with whatever has just happened.
void Match::settle() {
    run_or_stop_clocks();
    let_coach_follow();
    if (std::exchange(changed_, false)) {
        effects_.emplace_back(
            effect::Save{to_game(record(now_)), record_.id, {games_begun_, game().tree.size()}});
    }
    if (const auto decision = record_.decision();
        decision && decision->is_forfeit() && !std::exchange(is_inquiring_, true)) {
        effects_.emplace_back(effect::SeekMate{++inquiries_, position(), ~decision->party});
    }
    if (!is_under_way() || is_thinking() || record_.proceedings.clock_unpressed) {
        return;
    }
    if (!awaits_user()) {
        consult(Consultation::Purpose::move);
    } else if (const auto offer = record_.proceedings.draw_offer;
               offer && seating().is_computer(~*offer)) {
        consult(Consultation::Purpose::draw_offer);
    }
}

} // namespace champion::play
