// A game's moves, variations and comments in reading order, ready to be laid out.
#pragma once

#include "chess/game/game_tree.h"
#include "chess/notation/move_writer.h"
#include "teaching/coach/grading.h"

namespace champion {

struct ListEntry {
    enum class Kind : std::uint8_t { move, comment, open_variation, close_variation };

    Kind kind;
    int depth = 0; ///< 0 on the main line.
    std::string text;
    NodeId node{};
    int number = 0;
    Color mover = Color::white;
    coach::Grade grade = coach::Grade::good; ///< As its glyph tells.

    bool operator==(const ListEntry&) const = default;
};

/// Only nodes with an id below `nodes` are listed.
std::vector<ListEntry> list_moves(const GameTree& tree, std::size_t nodes, MoveStyle style);

/// The pieces taken on the way to `node`, in order.
std::vector<Piece> captured_up_to(const GameTree& tree, NodeId node);

/// What each side has taken on the way to `node`, the cheapest first.
ByColor<std::vector<Role>> captures_up_to(const GameTree& tree, NodeId node);

} // namespace champion
