// A game with the user's own variations and comments, and their place in it.
#pragma once

#include "activities/common/input.h"
#include "chess/game/game.h"

namespace champion::analyse {

struct Notebook {
    Game game;
    NodeId viewed = NodeId::root;
    NodeId last_played = NodeId::root; ///< Moves after it on the main line are the user's analysis.
    bool is_changed = false;

    /// Whether the viewed position came up in the game itself.
    bool is_on_game() const;

    /// Where the way to the viewed position leaves the game.
    NodeId branch_point() const;
    std::optional<NodeId> neighbour(input::Step step) const;

    void comment_here(const std::string& text);

    /// Removes the viewed move and all that follows it.
    void cut_here();

    /// To be kept beside the game. Its main line is the moves that were played and no more, and it
    /// lacks the tags by which it would be taken for the game itself.
    Game fair_copy() const;
};

} // namespace champion::analyse
