// What a match puts on the board, on the card and on the clocks, worked out from its parts.
#pragma once

#include "activities/play/autosave.h"
#include "activities/play/forfeit_inquiry.h"
#include "activities/play/permissions.h"

namespace champion::play {

struct Display {
    const LiveGame& game;
    const Presentation& view;
    const Hand& hand;
    const Permissions& may;
    const Consultation& consultation;
    const Commentary& commentary;
    const Autosave& autosave;
    const ForfeitInquiry& forfeit;
    const Preferences& preferences;

    board::BoardState board_state() const;
    std::optional<Card> card() const;

    /// The running clock, except that a game that is only being looked at shows the clocks that it
    /// had.
    Clock clock() const;

    /// Where a pawn waits to be told what it becomes.
    std::optional<Square> promotion_square() const;

    /// Nodes with an id below this are safely saved, and written down if the user keeps the score.
    /// Only those are listed.
    std::size_t listed_nodes() const;

private:
    void lay_out_turn(board::BoardState& state) const;
    std::optional<Card> card_on_the_turn() const;
};

} // namespace champion::play
