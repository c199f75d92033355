// What an activity puts on the board, and what it lets the user do there.
#pragma once

#include "activities/common/board/scene.h"
#include "chess/rules/position.h"

namespace champion::board {

struct BoardState {
    Placement placement;
    Bitboard movable;           ///< The pieces that can be picked up.
    BySquare<Bitboard> reach{}; ///< Where each is shown as able to go.
    Marks marks;                ///< Those of the activity. The board adds the hand's own.
    std::vector<Piece> captured;
    bool hides_reach = false;
    bool hides_coordinates = false;
    bool is_tapped = false; ///< A press is a gesture by itself, and picks nothing up.

    /// A game is being browsed, so the wheel steps through it, and the activity keeps what is
    /// drawn.
    bool is_browsed = false;

    bool operator==(const BoardState&) const = default;
};

/// A position with its last move and any check marked, and nothing to pick up.
BoardState board_state_of(const Position& position, Move last_move);

/// Lets the side to move pick up its pieces, and shows their legal moves.
void offer_moves(BoardState& board_state, const Position& position);

/// The same, where only some of them are open to it.
void offer_moves(BoardState& board_state, const Position& position, const MoveList& moves);

} // namespace champion::board
