// Why a move is illegal. tests/cases/laws/README.md defines the reasons and their order.
#pragma once

#include "chess/arbiter/attempt.h"
#include "chess/arbiter/explanation.h"
#include "chess/notation/move_reader.h"
#include "chess/rules/line.h"

namespace champion {

struct Refusal {
    enum class Reason : std::uint8_t {
        no_piece,
        not_your_piece,
        castling_right_lost,
        castling_blocked,
        castling_out_of_check,
        castling_through_check,
        castling_into_check,
        own_piece_on_target,
        cannot_move_that_way,
        path_blocked,
        pawn_double_step,
        pawn_blocked,
        en_passant_expired,
        pawn_needs_capture,
        into_check,
        still_in_check,
        pinned,
        promotion_needed,
    };

    Reason reason;
    Explanation why;
};

/// "no-piece", "castling-blocked" and so on.
std::string_view key_of(Refusal::Reason reason);

/// Empty if the move is legal. The game's history is used only to say when a right was lost.
std::optional<Refusal> why_not(const Line& game, Attempt attempt);

/// The same for a move as it was written, if it is clear enough what was meant.
std::optional<Refusal> why_not(const Line& game, const MoveSketch& sketch);
std::optional<Refusal> why_not(const Line& game, const Misreading& misreading);

} // namespace champion
