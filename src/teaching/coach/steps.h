// A line of play as a plan: what each of one side's moves achieves.
#pragma once

#include "teaching/coach/inquiry.h"
#include "teaching/coach/remark.h"
#include "teaching/coach/sequence.h"

namespace champion::coach {

/// How much a step is likely to matter.
enum class Weight : std::uint8_t { none, slight, useful, strong, decisive };

struct PlanStep {
    Message words; ///< To follow "can" or "to": "chase the knight on d5 with the c-pawn".
    Weight weight = Weight::none;
    Motif motif = Motif::piece_activity;
    std::string_view lesson; ///< If it is not the motif's.
    Bitboard targets;        ///< The men that it is aimed at, on their squares at the line's start.
    std::size_t ply = 0;
};

struct Narration {
    Pupil pupil;
    std::size_t plies = 0;
    bool names_first_move = false; ///< Then the first step need not say what goes where.
    Oracle oracle;                 ///< It finds deeper threats of the first move.
    int debt =
        0; ///< The pawns' worth that does not count: it was just lost, or is won in any case.
};

/// Of the first mover. Taking back and getting out of check are steps only if they gain something.
std::vector<PlanStep> steps_of(const Sequence& line, const Narration& narration);

/// "a", "a, and then b" or "a, then b, and then c".
Message in_order(const std::vector<PlanStep>& steps);

} // namespace champion::coach
