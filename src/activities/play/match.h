// A game being played, as a state machine. It reads no clock and touches no file: it is told what
// happened and when, and says what should be done.
//
// It hands each event to the part whose business it is, and itself takes only those that concern
// several parts at once.
#pragma once

#include "activities/play/appeals.h"
#include "activities/play/display.h"
#include "activities/play/person_seat.h"

namespace champion::play {

class Match final : private LiveGame::Listener {
public:
    Match() = default;
    Match(const Match&) = delete;
    Match& operator=(const Match&) = delete;
    ~Match() = default;

    /// An event that is not allowed changes nothing.
    Effects handle(const Event& event, Instant now);

    /// When `event::Wake` is next wanted.
    std::optional<Instant> next_wake() const;

    const LiveGame& live_game() const { return game_; }
    const Permissions& permissions() const { return may_; }
    const Presentation& presentation() const { return view_; }
    Display display() const {
        return {game_,     view_,         hand_,
                may_,      consultation_, commentary_,
                autosave_, forfeit_,      preferred_.preferences};
    }

    // The questions that are asked most often.
    const Game& game() const { return game_.record().game; }
    const Seating& seating() const { return game_.record().seating; }
    const Position& position() const { return game_.position(); }
    NodeId live() const { return game_.record().live; }
    Clock clock() const { return game_.time().clock(game_.record()); }
    bool is_over() const { return game_.is_over(); }
    bool is_thinking() const { return consultation_.purpose().has_value(); }

    /// Whether taking up another game would abandon this one.
    bool is_in_progress() const { return !is_over() && !game_.record().id.empty(); }

    /// A piece has been put down, and the clock is the next thing.
    bool awaits_clock_press() const {
        return !is_over() && (game_.record().proceedings.clock_unpressed || hand_.misplaced);
    }

private:
    void on_new_turn(std::optional<Color> mover) override;
    void on_decision() override;

    void route(const Event& event);
    void go_back_to(NodeId node);
    void drop_pending();
    void cancel();
    void use_clocks(event::Clocks action);
    void demonstrate(Demonstration::Subject subject);
    void begin(const event::Begin& begin);
    void reseat(const std::optional<Seating>& seating);
    void prefer(const event::Prefer& prefer);
    coach::Pupil pupil() const;
    void settle();

    Effects effects_; // Only while an event is being handled.
    event::Prefer preferred_;
    Hand hand_;
    Consultation consultation_;
    Commentary commentary_;
    Autosave autosave_;
    LiveGame game_{*this, effects_};
    ForfeitInquiry forfeit_{game_};
    Presentation view_{game_};
    Permissions may_{game_, view_, hand_, consultation_, commentary_, preferred_.preferences};
    PersonSeat person_{game_, view_, hand_, may_, preferred_.preferences, effects_};
    ComputerSeat computer_{game_, view_, consultation_, may_, effects_};
    Appeals appeals_{game_, view_, hand_, computer_, may_};
};

} // namespace champion::play
