// A motif, found in a line of play. The definitions follow those of Lichess's puzzle themes.
#pragma once

#include "coach/motif.h"
#include "coach/sequence.h"

namespace champion::coach {

struct Finding {
    Motif motif;
    std::size_t ply = 0; ///< The move that makes it.

    /// The man that it turns on, and those that suffer. Each motif's finder says which they are.
    Square actor;
    Bitboard targets;

    /// The ply that takes something because of it. Without one it may be there by chance.
    std::optional<std::size_t> payoff;
};

using Found = std::optional<Finding>;

/// Those of the side that moves first, in the order of `Motif`.
std::vector<Finding> find_motifs(const Sequence& line);

/// Each once.
Motifs motifs_of(const std::vector<Finding>& findings);

} // namespace champion::coach
