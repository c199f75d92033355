// A motif, found in a line of play. Each is defined in coach/motifs, by what it causes.
#pragma once

#include "teaching/coach/motif.h"
#include "teaching/coach/sequence.h"

namespace champion::coach {

struct Finding {
    Motif motif;
    std::size_t ply = 0; ///< The move that makes it.

    /// The man that it turns on, and those that suffer, as they stand after that move.
    /// motifs/finders.h says which they are for each motif.
    Square actor;
    Bitboard targets;

    /// The ply that takes something, or mates, because of it. A motif that only describes a move
    /// has none, and neither has a threat that the line is too short to carry out.
    std::optional<std::size_t> payoff;

    /// In a pin, the man that the pinned one shields.
    std::optional<Square> shielded;
};

using Found = std::optional<Finding>;

/// Those of the side that moves first, in the order of `Motif`.
std::vector<Finding> find_motifs(const Sequence& line);

/// Each once. A discovered check also counts as a discovered attack, and an underpromotion as a
/// promotion, since their lessons teach them as kinds of those.
Motifs motifs_of(const std::vector<Finding>& findings);

/// Of a deflection: the defender is drawn away by having to take back.
bool is_overloaded(const Finding& deflection, const Sequence& line);

/// The lesson on its kind, where a motif has several.
std::string_view lesson_on(const Finding& finding, const Sequence& line);

} // namespace champion::coach
