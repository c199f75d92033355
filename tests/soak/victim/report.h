// How the victim names the moves in its list. A report is a line: the game's id, the fingerprint of
// each move, and a full stop.
#pragma once

#include "chess/game/game_tree.h"
#include "chess/notation/uci_move.h"

namespace champion::test {

/// The same for the same line of moves, however the tree has numbered its nodes.
inline std::string fingerprint(const GameTree& tree, NodeId node) {
    std::string line;
    for (; node != NodeId::root; node = tree.parent(node)) {
        line += to_uci(tree.move(node));
    }
    return std::to_string(std::hash<std::string>()(line));
}

} // namespace champion::test
