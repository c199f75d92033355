// What a move loses and what it fails to win, in material, beside the best move.
#pragma once

#include "teaching/coach/case.h"
#include "teaching/coach/material_gain.h"

namespace champion::coach {

struct Balance {
    int lost = 0;   ///< In pawns: what the reply wins, and would not win after the best move.
    int missed = 0; ///< What the best move wins, and this one does not.

    MaterialGain reply; ///< What the reply wins, and how far into its line.
    Position origin;    ///< From which that loss is counted.
    MaterialGain best;
};

Balance balance_of(const Case& studied);

/// The pawns' worth that the opponent can simply take after a move, less what the move itself took.
int left_to_be_taken(const Position& position, Move move);

} // namespace champion::coach
