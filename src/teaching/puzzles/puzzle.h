// A position with one good move, or a run of them.
#pragma once

#include "chess/rules/line.h"
#include "core/base/random.h"
#include "teaching/coach/motif.h"

#include <set>
#include <span>

namespace champion::puzzles {

struct Puzzle {
    std::string id;
    Line game; ///< Up to the solver's turn. Its last move is shown.

    /// The solver's moves and the replies.
    std::vector<Move> solution;
    int rating = 0;
    coach::Motifs motifs;
};

/// What the user wants to solve.
struct PuzzleRequest {
    int rating = 0;
    std::optional<coach::Motif> motif;
};

/// One with the motif, near the rating, and not yet seen unless all have been. Null if none has it.
const Puzzle* choose_puzzle(std::span<const Puzzle> puzzles, const PuzzleRequest& wish,
                            const std::set<std::string>& seen, Random& random);

} // namespace champion::puzzles
