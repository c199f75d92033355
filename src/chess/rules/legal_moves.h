// The legal moves of a position.
#pragma once

#include "chess/rules/position.h"

namespace champion {

MoveList legal_moves(const Position& position);

/// The legal moves of the pieces on `movers`.
MoveList legal_moves(const Position& position, Bitboard movers);

/// Appends the captures and promotions.
void add_noisy_moves(const Position& position, MoveList& moves);

/// Appends all the others.
void add_quiet_moves(const Position& position, MoveList& moves);

int count_legal_moves(const Position& position);

/// Whether any sixteen bits are a legal move.
bool is_legal(const Position& position, Move move);

/// The legal move of a piece that is picked up at `from` and put down at `to`. The king castles by
/// going to its rook, or to its landing square where no ordinary move goes there too.
std::optional<Move> move_between(const Position& position, Square from, Square to,
                                 std::optional<Role> promotion = std::nullopt);

inline bool is_noisy(const Position& position, Move move) {
    return position.captured_by(move) || move.is_promotion();
}

inline bool is_checkmate(const Position& position) {
    return position.in_check() && count_legal_moves(position) == 0;
}

/// The number of ways to play `depth` half-moves: the standard check of a move generator.
std::uint64_t perft(const Position& position, int depth);

} // namespace champion
