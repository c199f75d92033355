// A game whose every change can be undone and redone.
//
// A change is remembered as the part that it replaced. Exchanging that with what is there now
// undoes it, and exchanging them again redoes it, so a step costs little however large the game is.
#pragma once

#include "activities/analyse/edits.h"

namespace champion::analyse {

class UndoableGame {
public:
    UndoableGame() = default;
    explicit UndoableGame(Game game) : game_(std::move(game)) {}

    const Game& get() const { return game_; }

    // These gather into one step, until `commit`.
    NodeId find_or_add(NodeId parent, Move move);
    void set_children(NodeId parent, std::vector<NodeId> children);
    void set_notes(NodeId node, Notes notes);
    void set_details(edit::Details details);

    bool has_open_step() const { return !open_.empty(); }

    /// The nodes are those in view before the step and after it. With `joins_last`, it is undone
    /// together with the step before, which must have changed the same parts.
    void commit(NodeId before, NodeId after, bool joins_last = false);

    bool can_undo() const { return !done_.empty(); }
    bool can_redo() const { return !undone_.empty(); }

    // Each returns the node to look at.
    NodeId undo();
    NodeId redo();

private:
    struct ChildrenOf {
        NodeId parent;
        std::vector<NodeId> children;
    };
    struct NotesOn {
        NodeId node;
        Notes notes;
    };
    using Part = std::variant<ChildrenOf, NotesOn, edit::Details>;

    struct Step {
        std::vector<Part> parts;
        NodeId before;
        NodeId after;
    };

    void replace(Part part);
    void exchange(Part& part);

    Game game_;
    std::vector<Part> open_;
    std::vector<Step> done_;
    std::vector<Step> undone_;
};

} // namespace champion::analyse
