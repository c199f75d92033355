// The threats that a move makes, and whether any reply meets them.
#pragma once

#include "teaching/coach/sequence.h"

namespace champion::coach {

/// The most that the man on `attacker` can win on `target` once one of `movers` has moved. The side
/// to move owns the target and the movers.
int gain_after_a_move_by(const Position& position, Bitboard movers, Square attacker, Square target);

/// The enemy men that the man on `attacker` threatens to win after the move at `ply`, and that
/// could not be won as cheaply before it. The king is among them if that man gives check.
Bitboard new_threats_by(const Sequence& line, std::size_t ply, Square attacker);

/// Whether the move at `ply` threatens mate in one, where there was no such mate before it.
bool makes_mate_threat(const Sequence& line, std::size_t ply);

/// Whether the move at `ply` demands an answer: it checks, captures or makes a threat.
bool is_forcing(const Sequence& line, std::size_t ply);

/// Whether every reply to the move at `ply` allows mate in one, or leaves one of `targets` or the
/// man that replied to be won for more than the reply has taken. A reply that checks or captures is
/// answered first, and then the defender has one more try.
bool cannot_be_met(const Sequence& line, std::size_t ply, Bitboard targets);

/// Where `men` stand after a move, which may be by one of them.
Bitboard followed_through(Move move, Bitboard men);

} // namespace champion::coach
