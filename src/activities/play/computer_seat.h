// The engine at the board. It plays the computer's side, and it is also who is asked for a
// suggestion, or to decide a claim that needs an opinion of the position.
#pragma once

#include "activities/play/etiquette.h"
#include "activities/play/permissions.h"

namespace champion::play {

class ComputerSeat {
public:
    ComputerSeat(LiveGame& game, Presentation& view, Consultation& consultation,
                 const Permissions& may, Effects& effects)
        : game_(game), view_(view), consultation_(consultation), may_(may), effects_(effects) {}

    void on(event::ForceMove /*unused*/);
    void on(const uci::Answer& answer) { consultation_.hear(answer, game_.position()); }
    void on(const uci::Fault& fault);

    void ask_for_suggestion(int level);
    void ask_for_adjudication() { consult(Consultation::Purpose::adjudication); }

    /// Starts to think, if it has a move to make or an offer to answer.
    void think_if_needed();

    /// Returns whether the answer was its own move.
    bool use_due_answer(const coach::Pupil& pupil);

    /// If the turn is its own, it lets the user move for it.
    void set_waiting(bool is_waiting);

    /// What it has thought of its chances no longer holds.
    void forget() { etiquette_.forget(); }

private:
    void consult(Consultation::Purpose purpose);
    void adjudicate(std::optional<int> outlook);
    void answer_draw_offer(int outlook);
    void take_turn(Move move, int outlook);

    LiveGame& game_;
    Presentation& view_;
    Consultation& consultation_;
    const Permissions& may_;
    Effects& effects_;
    Etiquette etiquette_;
    int suggestion_level_ = gentle_level;
};

} // namespace champion::play
