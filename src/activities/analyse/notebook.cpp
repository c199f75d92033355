#include "activities/analyse/notebook.h"

#include <map>

namespace champion::analyse {
namespace {

using Copies = std::map<NodeId, NodeId>;

/// Gives `to` all that follows `from`, less each move that is unwanted and what follows that.
Copies copy_branches(const GameTree& tree, NodeId from, GameTree& copy, NodeId to,
                     const std::predicate<NodeId> auto& is_wanted) {
    Copies copies{{from, to}};
    for (std::vector open{from}; !open.empty();) {
        const NodeId node = open.back();
        open.pop_back();
        for (auto child = tree.continuation(node); child; child = tree.alternative(*child)) {
            if (is_wanted(*child)) {
                copies[*child] = copy.add(copies[node], tree.move(*child));
                copy.edit_notes(copies[*child]) = tree.notes(*child);
                open.push_back(*child);
            }
        }
    }
    return copies;
}

std::pair<GameTree, Copies> pruned(const GameTree& tree,
                                   const std::predicate<NodeId> auto& is_wanted) {
    GameTree kept(tree.start());
    kept.edit_notes(NodeId::root) = tree.notes(NodeId::root);
    Copies copies = copy_branches(tree, NodeId::root, kept, NodeId::root, is_wanted);
    return {std::move(kept), std::move(copies)};
}

} // namespace

bool Notebook::is_on_game() const {
    return branch_point() == viewed;
}

NodeId Notebook::branch_point() const {
    const std::vector<NodeId> played = game.tree.path_to(last_played);
    const std::vector<NodeId> way = game.tree.path_to(viewed);
    const auto parting = std::ranges::mismatch(played, way).in1;
    return parting == played.begin() ? NodeId::root : *std::prev(parting);
}

std::optional<NodeId> Notebook::neighbour(input::Step step) const {
    using input::Step;
    NodeId node = NodeId::root;
    switch (step) {
    case Step::first: break;
    case Step::previous: node = game.tree.parent(viewed); break;
    case Step::next: node = game.tree.continuation(viewed).value_or(viewed); break;
    case Step::last: node = game.tree.end_of_line(viewed); break;
    }
    return node != viewed ? std::optional(node) : std::nullopt;
}

void Notebook::comment_here(const std::string& text) {
    if (game.tree.notes(viewed).comment != text) {
        game.tree.edit_notes(viewed).comment = text;
        is_changed = true;
    }
}

void Notebook::cut_here() {
    auto [kept, copies] = pruned(game.tree, [this](NodeId node) { return node != viewed; });
    viewed = copies[game.tree.parent(viewed)];
    last_played = copies[last_played];
    game.tree = std::move(kept);
    is_changed = true;
}

Game Notebook::fair_copy() const {
    Game copy = game;
    for (const Tag& tag : game.tags) {
        if (tag.name.starts_with("Champion")) {
            copy.tags.erase(tag.name);
        }
    }
    const GameTree& tree = game.tree;
    if (last_played != NodeId::root && tree.continuation(last_played)) {
        // PGN can put analysis after the end only in a variation that repeats the last move.
        auto [played, copies] =
            pruned(tree, [&](NodeId node) { return tree.parent(node) != last_played; });
        const NodeId again = played.add(copies[tree.parent(last_played)], tree.move(last_played));
        copy_branches(tree, last_played, played, again, [](NodeId) { return true; });
        copy.tree = std::move(played);
    }
    return copy;
}

} // namespace champion::analyse
