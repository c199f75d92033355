// A line of play as a plan: what each of one side's moves achieves.
#pragma once

#include "coach/inquiry.h"
#include "coach/remark.h"
#include "coach/sequence.h"

namespace champion::coach {

/// How much a step is likely to matter.
enum class Weight : std::uint8_t { none, slight, useful, strong, decisive };

struct Step {
    Message words; ///< To follow "can" or "to": "chase the knight on d5 with the c-pawn".
    Weight weight = Weight::none;
    Motif motif = Motif::piece_activity;
    std::string_view lesson; ///< If it is not the motif's.
    std::size_t ply = 0;
};

/// Of the first mover, in the line's first plies. Taking back and getting out of check are no
/// steps. The oracle finds deeper threats of the first move.
std::vector<Step> steps_of(const Sequence& line, std::size_t plies, const Pupil& pupil,
                           const Oracle& oracle = {});

/// "a", "a, and then b" or "a, then b, and then c".
Message in_order(const std::vector<Step>& steps);

} // namespace champion::coach
