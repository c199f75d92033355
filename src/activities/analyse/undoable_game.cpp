#include "activities/analyse/undoable_game.h"

#include "core/base/overloaded.h"

#include <utility>

namespace champion::analyse {

NodeId UndoableGame::find_or_add(NodeId parent, Move move) {
    if (const auto known = game_.tree.find(parent, move)) {
        return *known;
    }
    open_.emplace_back(ChildrenOf{parent, game_.tree.children(parent)});
    return game_.tree.add(parent, move);
}

void UndoableGame::set_children(NodeId parent, std::vector<NodeId> children) {
    if (children != game_.tree.children(parent)) {
        replace(ChildrenOf{parent, std::move(children)});
    }
}

void UndoableGame::set_notes(NodeId node, Notes notes) {
    if (notes != game_.tree.notes(node)) {
        replace(NotesOn{node, std::move(notes)});
    }
}

void UndoableGame::set_details(edit::Details details) {
    if (details.tags != game_.tags || details.result != game_.result) {
        replace(std::move(details));
    }
}

void UndoableGame::commit(NodeId before, NodeId after, bool joins_last) {
    if (has_open_step() && !joins_last) {
        done_.push_back({std::move(open_), before, after});
        undone_.clear();
    }
    open_.clear();
}

NodeId UndoableGame::undo() {
    Step& step = undone_.emplace_back(std::move(done_.back()));
    done_.pop_back();
    for (std::size_t part = step.parts.size(); part-- > 0;) {
        exchange(step.parts[part]);
    }
    return step.before;
}

NodeId UndoableGame::redo() {
    Step& step = done_.emplace_back(std::move(undone_.back()));
    undone_.pop_back();
    for (Part& part : step.parts) {
        exchange(part);
    }
    return step.after;
}

void UndoableGame::replace(Part part) {
    exchange(open_.emplace_back(std::move(part)));
}

void UndoableGame::exchange(Part& part) {
    GameTree& tree = game_.tree;
    std::visit(Overloaded{
                   [&](ChildrenOf& other) {
                       tree.set_children(other.parent, std::exchange(other.children,
                                                                     tree.children(other.parent)));
                   },
                   [&](NotesOn& other) { std::swap(tree.edit_notes(other.node), other.notes); },
                   [&](edit::Details& other) {
                       std::swap(game_.tags, other.tags);
                       std::swap(game_.result, other.result);
                   },
               },
               part);
}

} // namespace champion::analyse
