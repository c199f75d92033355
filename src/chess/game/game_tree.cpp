#include "chess/game/game_tree.h"

#include <utility>

namespace champion {

GameTree::GameTree(const Position& start) : start_(start), nodes_(1), notes_(1) {}

Notes& GameTree::edit_notes(NodeId node) {
    if (at(node).notes == 0) {
        at(node).notes = static_cast<std::uint32_t>(notes_.size());
        notes_.emplace_back();
    }
    return notes_[at(node).notes];
}

NodeId GameTree::add(NodeId parent, Move move) {
    const auto added = static_cast<NodeId>(nodes_.size());
    nodes_.push_back({.move = move, .parent = parent, .ply = at(parent).ply + 1});
    link_to(parent, NodeId::root) = added;
    return added;
}

std::optional<NodeId> GameTree::find(NodeId parent, Move move) const {
    auto child = continuation(parent);
    while (child && at(*child).move != move) {
        child = alternative(*child);
    }
    return child;
}

void GameTree::promote(NodeId node) {
    for (; node != NodeId::root; node = parent(node)) {
        link_to(parent(node), node) = at(node).sibling;
        at(node).sibling = std::exchange(at(parent(node)).child, node);
    }
}

std::vector<NodeId> GameTree::children(NodeId parent) const {
    std::vector<NodeId> all;
    for (auto child = continuation(parent); child; child = alternative(*child)) {
        all.push_back(*child);
    }
    return all;
}

void GameTree::set_children(NodeId parent, std::span<const NodeId> children) {
    NodeId* link = &at(parent).child;
    for (const NodeId child : children) {
        *link = child;
        link = &at(child).sibling;
    }
    *link = NodeId::root;
}

bool GameTree::contains(NodeId node) const {
    if (static_cast<std::size_t>(node) >= size()) {
        return false;
    }
    for (; node != NodeId::root; node = parent(node)) {
        auto child = continuation(parent(node));
        while (child && child != node) {
            child = alternative(*child);
        }
        if (!child) {
            return false;
        }
    }
    return true;
}

NodeId GameTree::end_of_line(NodeId node) const {
    while (const auto next = continuation(node)) {
        node = *next;
    }
    return node;
}

std::vector<NodeId> GameTree::path_to(NodeId node) const {
    std::vector<NodeId> path(ply(node));
    for (; node != NodeId::root; node = parent(node)) {
        path[ply(node) - 1] = node;
    }
    return path;
}

Line GameTree::line_to(NodeId node) const {
    Line line(start_);
    for (const NodeId step : path_to(node)) {
        line.play(move(step));
    }
    return line;
}

Position GameTree::position_at(NodeId node) const {
    Position position = start_;
    for (const NodeId step : path_to(node)) {
        position = position.after_move_or_pass(move(step));
    }
    return position;
}

GameTree GameTree::first_nodes(std::size_t count) const {
    GameTree earlier = *this;
    earlier.nodes_.resize(count);
    for (Node& node : earlier.nodes_) {
        for (NodeId* link : {&node.child, &node.sibling}) {
            *link = static_cast<std::size_t>(*link) < count ? *link : NodeId::root;
        }
    }
    return earlier;
}

bool GameTree::operator==(const GameTree& other) const {
    std::vector<std::pair<NodeId, NodeId>> pairs{{NodeId::root, NodeId::root}};
    while (!pairs.empty()) {
        const auto [ours, theirs] = pairs.back();
        pairs.pop_back();
        if (move(ours) != other.move(theirs) || notes(ours) != other.notes(theirs)) {
            return false;
        }
        for (const auto link : {&Node::child, &Node::sibling}) {
            const std::pair next(at(ours).*link, other.at(theirs).*link);
            if ((next.first == NodeId::root) != (next.second == NodeId::root)) {
                return false;
            }
            if (next.first != NodeId::root) {
                pairs.push_back(next);
            }
        }
    }
    return start_ == other.start_;
}

NodeId& GameTree::link_to(NodeId parent, NodeId child) {
    NodeId* link = &at(parent).child;
    while (*link != child) {
        link = &at(*link).sibling;
    }
    return *link;
}

} // namespace champion
