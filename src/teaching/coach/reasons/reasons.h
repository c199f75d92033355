// The reasons why a move may be bad. Each is empty unless the judge's lines bear it out.
#pragma once

#include "teaching/coach/balance.h"

namespace champion::coach {

struct Reason {
    enum class Kind : std::uint8_t {
        harm,     ///< What the move does or allows. The text does not name the better move.
        omission, ///< What the best move would have done. The text names it.
    };

    Kind kind;
    Remark remark;
    Message hint;   ///< For an omission: what was missed, without saying how.
    Message remedy; ///< For harm: the sentence on the better move, if it has its own.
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
MaybeReason material_lost(const Case& studied);
MaybeReason material_missed(const Case& studied);

/// The rule of the square, the opposition and key squares.
MaybeReason pawn_ending_spoilt(const Case& studied);

/// Where nothing is won by force: what is wrong with the move in itself, what the opponent goes on
/// to do that the best move would not allow, and what the best move does that this one does not.
MaybeReason ground_lost(const Case& studied);

} // namespace champion::coach
