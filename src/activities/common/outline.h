// A game with its variations, cut into paragraphs as a book would print it.
#pragma once

#include "chess/game/game_tree.h"

#include <set>

namespace champion {

/// Moves that follow one another with no variation between them.
struct MoveRun {
    NodeId first{};
    std::size_t moves = 0; ///< None in the paragraph for the comment on the whole game.
    int depth = 0;         ///< 0 on the main line.
    bool opens_variation = false;
    bool is_folded = false; ///< The rest of its variation is hidden.

    bool operator==(const MoveRun&) const = default;
};

/// On the main line a comment also ends a paragraph. A variation whose first move is among `folded`
/// shows only that move.
std::vector<MoveRun> outline_of(const GameTree& tree, const std::set<NodeId>& folded = {});

/// The first move of the variation that `node` is in. Empty on the main line.
std::optional<NodeId> variation_of(const GameTree& tree, NodeId node);

} // namespace champion
