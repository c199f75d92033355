// A game with the user's own variations and notes, and their place in it. Its main line is the
// game.
#pragma once

#include "activities/analyse/undoable_game.h"
#include "activities/common/game_ref.h"

#include <utility>

namespace champion::analyse {

class Notebook {
public:
    Notebook() = default;
    explicit Notebook(const GameRef& game);

    const Game& game() const { return game_.get(); }
    const GameTree& tree() const { return game().tree; }
    NodeId viewed() const { return viewed_; }

    /// The end of the main line, unless the game was played here: then later moves are only
    /// analysis.
    NodeId last_played() const;

    /// The side that the user played, if either.
    std::optional<Color> user() const;

    /// Whether the viewed position came up in the game itself.
    bool is_on_game() const { return branch_point() == viewed_; }

    /// Where the way to the viewed position leaves the game.
    NodeId branch_point() const;

    void look_at(NodeId node);

    /// Adds the moves and notes of `sequel`, which starts from the viewed position, and goes to the
    /// end of its main line. Moves that are there already are followed.
    void add(const GameTree& sequel, std::optional<Result> result = std::nullopt);
    void play(std::span<const Move> moves);

    bool allows(edit::Command command) const;
    void apply(const Edit& edit);

    /// Whether the game has changed since this was last asked.
    bool take_change() { return std::exchange(is_changed_, false); }

    /// As it is to be saved. Its main line is the moves that were played, and no more.
    Game fair_copy() const;

private:
    void annotate(const Edit& edit);
    void rearrange(edit::Command command);
    void promote(NodeId node);
    void infer_result(NodeId old_end);
    void commit(NodeId viewed, bool joins_last = false);

    UndoableGame game_;
    NodeId viewed_ = NodeId::root;
    std::optional<NodeId> history_end_;
    std::optional<Color> first_user_;   // As it was opened. A tag outranks it.
    std::optional<bool> typing_before_; // Which comment the last step was typed into, if any.
    bool is_changed_ = false;
};

} // namespace champion::analyse
