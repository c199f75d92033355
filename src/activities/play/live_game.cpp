#include "activities/play/live_game.h"

#include "activities/play/quickplay.h"
#include "activities/play/results.h"
#include "chess/arbiter/ending.h"

#include <cassert>

namespace champion::play {

Record LiveGame::snapshot(std::optional<Instant> at) const {
    Record record = record_;
    record.thinking_time += time_.unbanked(at.value_or(time_.now()));
    return record;
}

void LiveGame::begin(const Record& record, std::string spare_id) {
    archive();
    record_ = record;
    spare_id_ = std::move(spare_id);
    if (is_over() && !record_.decision()) {
        record_.proceedings.decision = {
            Decision::Cause::unrecorded, Color::white, record_.game.result, {}, record_.live};
    }
    stand_at(record_.live);
    is_paused_ = false;
    // Nobody's time should run before they have seen the board.
    const Conditions conditions = record_.in_force();
    are_clocks_stopped_ = conditions.is_timed() && !is_over() &&
                          (conditions.tournament || record_.live != NodeId::root);
}

void LiveGame::play(Color side, Move move, ClockPress press) {
    const Position before = position();
    assert(side == before.turn());
    time_.bank(record_);
    GameTree& tree = record_.game.tree;
    const NodeId node = tree.find_or_add(record_.live, move);
    tree.promote(node);
    for (std::size_t& ply : record_.seat_changes) {
        ply = std::min(ply, tree.ply(record_.live));
    }
    record_.id = record_.id.empty() ? spare_id_ : record_.id;
    record_.forget_ending();
    if (record_.proceedings.draw_offer == ~side) {
        decline_draw();
    }
    stand_at(node, side);
    are_clocks_stopped_ = false;
    // A move that ends the game is complete at once (6.2.1.1).
    if (press == ClockPress::by_the_player && !is_over()) {
        record_.proceedings.clock_unpressed = true;
        time_.start_reminder();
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

void LiveGame::decide(Decision decision) {
    time_.bank(record_);
    decision.node = record_.live;
    record_.proceedings.decision = decision;
    record_.proceedings.draw_offer.reset();
    record_.game.result = decision.result;
    record_.computer_waits = false;
    is_changed_ = true;
    listener_.on_decision();
    announce_end();
}

std::optional<Card> LiveGame::rule(const std::function<Ruling(Record&)>& arbiter,
                                   ClockPress press) {
    const Ruling ruling = arbiter(record_);
    is_changed_ = true;
    if (ruling.must_play) {
        play(position().turn(), *ruling.must_play, press);
    }
    if (ruling.decision) {
        decide(*ruling.decision);
    }
    if (ruling.must_play && is_over()) {
        return std::nullopt;
    }
    are_clocks_stopped_ |= ruling.stops_clocks;
    return ruling.card;
}

void LiveGame::go_back_to(NodeId node) {
    Proceedings& proceedings = record_.proceedings;
    proceedings.is_informal |= record_.in_force().tournament;
    unrate(Unrated::take_back);
    proceedings.clock_unpressed = false;
    proceedings.draw_offer.reset();
    proceedings.offered_at = {};
    record_.thinking_time = 0ms;
    stand_at(node);
}

void LiveGame::play_on() {
    Proceedings& proceedings = record_.proceedings;
    const Decision decision = *proceedings.decision;
    record_.forget_ending();
    proceedings.is_informal |=
        record_.in_force().tournament || decision.cause == Decision::Cause::flag_fall;
    proceedings.computer_plays_on |= record_.seating.is_computer(decision.party);
    proceedings.clock_unpressed = are_clocks_stopped_ = false;
    stand_at(record_.live);
}

void LiveGame::switch_sides() {
    Seating& seating = record_.seating;
    time_.bank(record_);
    // A timer goes with its player, but a clock stays with its colour.
    if (!record_.in_force().is_timed()) {
        record_.time_carried[position().turn() == seating.first_player ? 0 : 1] +=
            std::exchange(record_.thinking_time, 0ms);
    }
    decline_draw();
    seating.first_player = ~seating.first_player;
    record_.computer_waits = false;
    const std::size_t ply = record_.game.tree.ply(record_.live);
    if (std::erase(record_.seat_changes, ply) % 2 == 0) { // Two changes at once are none.
        record_.seat_changes.push_back(ply);
    }
    is_changed_ = true;
}

void LiveGame::amend(const std::function<void(Record&)>& change) {
    change(record_);
    is_changed_ = true;
}

void LiveGame::decline_draw() {
    is_changed_ |= std::exchange(record_.proceedings.draw_offer, std::nullopt).has_value();
}

void LiveGame::note_help(Unrated why) {
    if (line_.moves().size() >= 2) {
        unrate(why);
    }
    is_changed_ = true;
}

void LiveGame::set_paused(bool is_paused) {
    is_paused_ = is_paused;
    are_clocks_stopped_ |= is_paused && record_.in_force().is_timed() && time_.is_running();
    is_changed_ |= is_paused;
}

void LiveGame::press_clock() {
    time_.bank(record_);
    if (record_.proceedings.clock_unpressed) {
        complete_move(record_);
        time_.drop_reminder();
    }
    time_.note_press();
    is_changed_ = true;
}

void LiveGame::pass_time(Instant until) {
    const auto flag = time_.clock(record_).when_down_to(0ms);
    const auto warning = time_.low_time_warning(record_);
    if (flag && *flag <= until) {
        time_.advance_to(*flag);
        decide(judge_flag_fall(record_, position(), side_on_the_clock(record_)));
    } else if (warning > time_.now() && warning <= until) {
        effects_.emplace_back(Sound::low_time);
    }
    time_.advance_to(until);
}

// A casual game's clocks start with the first move played here, and wait through a "what if".
void LiveGame::run_or_stop_clocks() {
    const Conditions conditions = record_.in_force();
    const bool has_begun =
        conditions.tournament || (record_.live != NodeId::root && !record_.id.empty());
    if (is_under_way() && has_begun && !(conditions.is_timed() && record_.computer_waits)) {
        time_.run();
    } else {
        time_.bank(record_);
    }
}

void LiveGame::archive() {
    if (!record_.id.empty()) {
        effects_.emplace_back(effect::Archive{to_game(snapshot()), record_.id});
    }
}

/// Makes `node` the live one, with a fresh turn.
void LiveGame::stand_at(NodeId node, std::optional<Color> mover) {
    record_.live = node;
    line_ = record_.game.tree.line_to(node);
    const auto ending = ending_of(line_);
    const Result by_law = ending ? ending->result : Result::unfinished;
    record_.game.result = record_.decision() ? record_.decision()->result : by_law;
    record_.computer_waits = false;
    time_.reset();
    is_changed_ = true;
    listener_.on_new_turn(mover);
}

void LiveGame::unrate(Unrated why) {
    Unrated& unrated = record_.proceedings.unrated;
    unrated = unrated == Unrated::no ? why : unrated;
}

void LiveGame::announce_end() {
    record_.id = record_.id.empty() && record_.live != NodeId::root ? spare_id_ : record_.id;
    if (const auto rated = as_rated(record_)) {
        effects_.emplace_back(*rated);
        unrate(Unrated::counted);
    }
    effects_.emplace_back(
        record_.seating.against_computer && is_victory(record_) ? Sound::victory : Sound::game_end);
    archive();
}

} // namespace champion::play
