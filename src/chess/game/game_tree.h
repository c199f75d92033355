// The moves of a game with its variations. A node is the position after a move, and keeps its id
// for as long as the tree lives. The first child of each node is its main continuation.
#pragma once

#include "chess/rules/line.h"
#include "core/base/time.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace champion {

enum class NodeId : std::uint32_t { root }; // NOLINT(performance-enum-size): it counts nodes.

/// What is recorded about a move. The root's comment is about the whole game.
struct Notes {
    std::string preface; ///< A comment before the move.
    std::string comment;
    std::vector<std::uint8_t> glyphs; ///< PGN's numeric annotation glyphs.
    std::optional<Duration> clock;    ///< What the mover's clock showed after it.
    std::optional<Duration> thinking_time;

    bool operator==(const Notes&) const = default;
};

class GameTree {
public:
    GameTree() : GameTree(Position()) {}
    explicit GameTree(const Position& start);

    const Position& start() const { return start_; }

    /// The number of nodes, with the root and any that are cut off. Their ids are the numbers below
    /// it.
    std::size_t size() const { return nodes_.size(); }

    Move move(NodeId node) const { return at(node).move; }
    NodeId parent(NodeId node) const { return at(node).parent; }
    std::size_t ply(NodeId node) const { return at(node).ply; }
    std::optional<NodeId> continuation(NodeId node) const { return unless_root(at(node).child); }

    /// The next move that could be played instead of this one.
    std::optional<NodeId> alternative(NodeId node) const { return unless_root(at(node).sibling); }

    const Notes& notes(NodeId node) const { return notes_[at(node).notes]; }
    Notes& edit_notes(NodeId node);

    /// Adds a legal move, or a pass, as the last of the moves from `parent`.
    NodeId add(NodeId parent, Move move);

    /// The child of `parent` that is reached by `move`.
    std::optional<NodeId> find(NodeId parent, Move move) const;
    NodeId find_or_add(NodeId parent, Move move) {
        const auto known = find(parent, move);
        return known ? *known : add(parent, move);
    }

    /// Makes the way to `node` part of the main line. What was there becomes a variation.
    void promote(NodeId node);

    /// The moves from `parent`, the main one first.
    std::vector<NodeId> children(NodeId parent) const;

    /// Reorders the moves from `parent`. One that is left out is cut off with all that follows it,
    /// but keeps its id, so a later call can put it back.
    void set_children(NodeId parent, std::span<const NodeId> children);

    /// Whether there is such a node, and it has not been cut off.
    bool contains(NodeId node) const;

    /// Where the main continuations from `node` end.
    NodeId end_of_line(NodeId node = NodeId::root) const;

    /// The nodes from the first move to `node`.
    std::vector<NodeId> path_to(NodeId node) const;
    Line line_to(NodeId node) const;
    Position position_at(NodeId node) const;

    /// The tree as it was when it had only `count` nodes. Not after `promote`.
    GameTree first_nodes(std::size_t count) const;

    void reserve(std::size_t nodes, std::size_t with_notes) {
        nodes_.reserve(nodes);
        notes_.reserve(std::min(nodes, with_notes) + 1);
    }

    /// The same moves and notes in the same order, whatever their ids.
    bool operator==(const GameTree& other) const;

private:
    // The root is nobody's child or sibling, so there it stands for none.
    struct Node {
        Move move{};
        NodeId parent{};
        NodeId child{};
        NodeId sibling{};
        std::uint32_t ply = 0;
        std::uint32_t notes = 0; // Most moves have none, and share the empty first entry.
    };

    static std::optional<NodeId> unless_root(NodeId node) {
        return node == NodeId::root ? std::nullopt : std::optional(node);
    }
    Node& at(NodeId node) { return nodes_[static_cast<std::size_t>(node)]; }
    const Node& at(NodeId node) const { return nodes_[static_cast<std::size_t>(node)]; }

    /// The link among `parent`'s children that holds `child`.
    NodeId& link_to(NodeId parent, NodeId child);

    Position start_;
    std::vector<Node> nodes_;
    std::vector<Notes> notes_;
};

} // namespace champion
