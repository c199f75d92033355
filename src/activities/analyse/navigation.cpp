#include "activities/analyse/navigation.h"

#include "activities/common/outline.h"

namespace champion::analyse {

std::optional<NodeId> neighbour(const GameTree& tree, NodeId node, input::Step step) {
    using input::Step;
    NodeId next = NodeId::root;
    switch (step) {
    case Step::first: break;
    case Step::previous: next = tree.parent(node); break;
    case Step::next: next = tree.continuation(node).value_or(node); break;
    case Step::last: next = tree.end_of_line(node); break;
    }
    return next != node ? std::optional(next) : std::nullopt;
}

std::optional<NodeId> other_variation(const GameTree& tree, NodeId node, int direction) {
    for (const auto& fork :
         {std::optional(node), tree.continuation(node), variation_of(tree, node)}) {
        if (!fork || fork == NodeId::root) {
            continue;
        }
        if (const std::vector<NodeId> moves = tree.children(tree.parent(*fork)); moves.size() > 1) {
            const auto place = std::ranges::find(moves, *fork) - moves.begin();
            return moves[(place + direction + std::ssize(moves)) % std::ssize(moves)];
        }
    }
    return std::nullopt;
}

NodeId Folds::apply(Fold fold, const GameTree& tree, NodeId viewed) {
    if (fold != Fold::toggle) {
        first_moves_.clear();
        for (const MoveRun& run : fold == Fold::all ? outline_of(tree) : std::vector<MoveRun>()) {
            if (run.opens_variation) {
                first_moves_.insert(run.first);
            }
        }
    } else if (const auto first = variation_of(tree, viewed);
               first && first_moves_.erase(*first) == 0) {
        first_moves_.insert(*first);
    }
    for (const NodeId node : tree.path_to(viewed)) {
        if (first_moves_.contains(node) && variation_of(tree, node) == node) {
            return node;
        }
    }
    return viewed;
}

void Folds::reveal(const GameTree& tree, NodeId node) {
    for (const NodeId earlier : tree.path_to(tree.parent(node))) {
        first_moves_.erase(earlier);
    }
}

} // namespace champion::analyse
