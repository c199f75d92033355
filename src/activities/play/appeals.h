// What a person says to the arbiter or to the opponent: offers, claims, questions and resignation.
#pragma once

#include "activities/play/computer_seat.h"

namespace champion::play {

class Appeals {
public:
    Appeals(LiveGame& game, Presentation& view, Hand& hand, ComputerSeat& computer,
            const Permissions& may)
        : game_(game), view_(view), hand_(hand), computer_(computer), may_(may) {}

    void on(event::Appeal appeal);
    void on(event::Resign resign);
    void on(Question question);

private:
    void put_to_arbiter(const std::function<Ruling(Record&)>& arbiter);
    void start_claim();
    void appeal_under_quickplay_rules(event::Appeal appeal);

    LiveGame& game_;
    Presentation& view_;
    Hand& hand_;
    ComputerSeat& computer_;
    const Permissions& may_;
};

} // namespace champion::play
