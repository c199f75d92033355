// Going through a game on the board. Either side may move, and a new move starts a variation.
#pragma once

#include "game/game.h"
#include "learn/task.h"
#include "play/events.h"

namespace champion::study {

/// A game with the user's own variations and comments, and their place in it.
struct Notebook {
    Game game;
    NodeId viewed = NodeId::root;
    NodeId last_played = NodeId::root; ///< Moves after it on the main line are the user's analysis.
    bool is_changed = false;

    /// Whether the viewed position came up in the game itself.
    bool is_on_game() const;

    /// Where the way to the viewed position leaves the game.
    NodeId branch_point() const;
    std::optional<NodeId> neighbour(play::event::Step step) const;

    /// Removes the viewed move and all that follows it.
    void cut_here();
};

class Browsing : public learn::Task {
public:
    Browsing(learn::Surroundings& world, Notebook& notebook, Color seen_by);

    bool awaits_move() const override;
    void take_move(Move move) override;
    board::Tableau tableau() const override;

    using Task::say;

private:
    Notebook& notebook_;
};

} // namespace champion::study
