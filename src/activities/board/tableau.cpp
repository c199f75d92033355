#include "activities/board/tableau.h"

#include "chess/rules/legal_moves.h"

namespace champion::board {

Tableau tableau_of(const Position& position, Move last_move) {
    Tableau tableau{position.placement()};
    if (last_move && last_move != Move::pass()) {
        tableau.marks.last_move = last_move.from() | last_move.landing();
    }
    if (position.in_check()) {
        tableau.marks.check = position.king(position.turn());
    }
    return tableau;
}

void offer_moves(Tableau& tableau, const Position& position) {
    offer_moves(tableau, position, legal_moves(position));
}

void offer_moves(Tableau& tableau, const Position& position, const MoveList& moves) {
    tableau.movable = position.pieces(position.turn());
    for (const Move move : moves) {
        tableau.reach[move.from()] |= (move.to() | move.landing()) & ~Bitboard(move.from());
    }
}

} // namespace champion::board
