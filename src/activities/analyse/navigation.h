// Moving about in a game with variations, and folding them away.
#pragma once

#include "activities/common/input.h"

#include <set>

namespace champion::analyse {

/// Empty if the step leads nowhere from `node`.
std::optional<NodeId> neighbour(const GameTree& tree, NodeId node, input::Step step);

/// Where the up key (-1) or the down key (1) leads: round the alternatives to this move, or else to
/// the next move, or else to the first move of this variation.
std::optional<NodeId> other_variation(const GameTree& tree, NodeId node, int direction);

enum class Fold : std::uint8_t { toggle, all, none };

/// The variations that show only their first move.
class Folds {
public:
    const std::set<NodeId>& first_moves() const { return first_moves_; }

    /// Returns the nearest node to `viewed` that can still be seen.
    NodeId apply(Fold fold, const GameTree& tree, NodeId viewed);

    /// Unfolds whatever hides `node`.
    void reveal(const GameTree& tree, NodeId node);

private:
    std::set<NodeId> first_moves_;
};

} // namespace champion::analyse
