#include "study/browsing.h"

#include "play/drawings.h"
#include "play/move_list.h"
#include "rules/legal_moves.h"

namespace champion::study {

bool Notebook::is_on_game() const {
    return branch_point() == viewed;
}

NodeId Notebook::branch_point() const {
    const std::vector<NodeId> played = game.tree.path_to(last_played);
    const std::vector<NodeId> way = game.tree.path_to(viewed);
    const auto parting = std::ranges::mismatch(played, way).in1;
    return parting == played.begin() ? NodeId::root : *std::prev(parting);
}

std::optional<NodeId> Notebook::neighbour(play::event::Step step) const {
    using play::event::Step;
    NodeId node = NodeId::root;
    switch (step) {
    case Step::first: break;
    case Step::previous: node = game.tree.parent(viewed); break;
    case Step::next: node = game.tree.continuation(viewed).value_or(viewed); break;
    case Step::last: node = game.tree.end_of_line(viewed); break;
    }
    return node != viewed ? std::optional(node) : std::nullopt;
}

void Notebook::cut_here() {
    const GameTree& tree = game.tree;
    GameTree kept(tree.start());
    std::map<NodeId, NodeId> copies{{NodeId::root, NodeId::root}};
    for (std::vector open{NodeId::root}; !open.empty();) {
        const NodeId node = open.back();
        open.pop_back();
        kept.edit_notes(copies[node]) = tree.notes(node);
        for (auto child = tree.continuation(node); child; child = tree.alternative(*child)) {
            if (*child != viewed) {
                copies[*child] = kept.add(copies[node], tree.move(*child));
                open.push_back(*child);
            }
        }
    }
    viewed = copies[tree.parent(viewed)];
    last_played = copies[last_played];
    game.tree = std::move(kept);
    is_changed = true;
}

Browsing::Browsing(learn::Surroundings& world, Notebook& notebook, Color seen_by)
    : Task(world), notebook_(notebook) {
    stand_at(notebook.game.tree.line_to(notebook.viewed), seen_by);
}

bool Browsing::awaits_move() const {
    return count_legal_moves(position()) > 0;
}

void Browsing::take_move(Move move) {
    GameTree& tree = notebook_.game.tree;
    const auto known = tree.find(notebook_.viewed, move);
    notebook_.viewed = known ? *known : tree.add(notebook_.viewed, move);
    notebook_.is_changed |= !known;
    play(move);
}

board::Tableau Browsing::tableau() const {
    const GameTree& tree = notebook_.game.tree;
    board::Tableau tableau = Task::tableau();
    tableau.captured = play::captured_up_to(tree, notebook_.viewed);
    tableau.marks.arrows = play::drawings_in(tree.notes(notebook_.viewed).comment);
    return tableau;
}

} // namespace champion::study
