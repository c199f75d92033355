// What the user may do in a match just now. The menus are enabled by this, and obstacles.h words
// it.
#pragma once

#include "activities/play/commentary.h"
#include "activities/play/consultation.h"
#include "activities/play/hand.h"
#include "activities/play/presentation.h"

namespace champion::play {

class Permissions {
public:
    Permissions(const LiveGame& game, const Presentation& view, const Hand& hand,
                const Consultation& consultation, const Commentary& commentary,
                const Preferences& preferences)
        : game_(game),
          view_(view),
          hand_(hand),
          consultation_(consultation),
          commentary_(commentary),
          preferences_(preferences) {}

    bool allows(const Event& event) const;

    /// A tournament game is on, so nothing may help the player.
    bool is_strict() const { return game_.record().in_force().tournament && !game_.is_over(); }

    /// Whether a person may move now, for either side.
    bool awaits_user() const;
    bool is_computers_turn() const {
        return game_.record().seating.is_computer(game_.position().turn());
    }
    bool is_touch_move() const {
        return preferences_.touch_move || game_.record().in_force().tournament;
    }
    bool takes_premoves() const;

    /// The person who is taken to be making an appeal.
    Color speaker() const;

    /// For a move by the side whose turn it is.
    ClockPress clock_press() const;

private:
    bool is_in_play() const;
    bool allows_appeal(event::Appeal appeal) const;
    bool allows_clocks(event::Clocks action) const;

    const LiveGame& game_;
    const Presentation& view_;
    const Hand& hand_;
    const Consultation& consultation_;
    const Commentary& commentary_;
    const Preferences& preferences_;
};

} // namespace champion::play
