#include "activities/common/board/board_state.h"

#include "chess/rules/legal_moves.h"

namespace champion::board {

BoardState board_state_of(const Position& position, Move last_move) {
    BoardState board_state{position.placement()};
    if (last_move && last_move != Move::pass()) {
        board_state.marks.last_move = last_move.from() | last_move.landing();
    }
    if (position.in_check()) {
        board_state.marks.check = position.king(position.turn());
    }
    return board_state;
}

void offer_moves(BoardState& board_state, const Position& position) {
    offer_moves(board_state, position, legal_moves(position));
}

void offer_moves(BoardState& board_state, const Position& position, const MoveList& moves) {
    board_state.movable = position.pieces(position.turn());
    for (const Move move : moves) {
        board_state.reach[move.from()] |= (move.to() | move.landing()) & ~Bitboard(move.from());
    }
}

} // namespace champion::board
