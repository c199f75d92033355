// The reasons why a move may be bad. Each is empty unless the judge's lines bear it out.
#pragma once

#include "coach/balance.h"

namespace champion::coach {

struct Reason {
    enum class Kind : std::uint8_t {
        harm,     ///< What the move does or allows. The text does not name the better move.
        omission, ///< What the best move would have done. The text names it.
    };

    Kind kind;
    Remark remark;
    Message hint; ///< For an omission: what was missed, without saying how.
};

using MaybeReason = std::optional<Reason>;

// mates.cpp
MaybeReason mate_allowed(const Case& studied);
MaybeReason mate_missed(const Case& studied);
MaybeReason attack_allowed(const Case& studied);
MaybeReason attack_missed(const Case& studied);

/// Stalemate, repetition or a dead position, where the mover stood better.
MaybeReason draw_allowed(const Case& studied);

// material.cpp
/// A man is left to be taken at once.
MaybeReason gift_made(const Case& studied);
MaybeReason capture_missed(const Case& studied);
MaybeReason material_lost(const Case& studied);
MaybeReason material_missed(const Case& studied);

/// Lost or missed, though not by force. It is for losses too large for any lesser reason.
MaybeReason material_in_the_end(const Case& studied);

/// The rule of the square, the opposition and key squares.
MaybeReason pawn_ending_spoilt(const Case& studied);

// initiative.cpp
MaybeReason check_allowed(const Case& studied);
MaybeReason threat_allowed(const Case& studied);
MaybeReason threat_missed(const Case& studied);

/// A rule of thumb that the move breaks, and the best move does not.
MaybeReason maxim_broken(const Case& studied);

// positional.cpp: what differs between the two lines, soon and also at their ends.
MaybeReason feature_conceded(const Case& studied);
MaybeReason feature_missed(const Case& studied);

// quiet_moves.cpp
MaybeReason piece_misplaced(const Case& studied);
MaybeReason quiet_move_allowed(const Case& studied);
MaybeReason pawn_advance_missed(const Case& studied);
MaybeReason trade_missed(const Case& studied);

/// The best move stops what the opponent wants to do.
MaybeReason prevention_missed(const Case& studied);
MaybeReason quiet_move_missed(const Case& studied);

} // namespace champion::coach
