// Each finder asks whether the move at `ply`, one of the first side's, makes its motif. The
// comments say what the finding's actor and targets are. They stand on the board after that move,
// unless it takes them.
#pragma once

#include "coach/finding.h"

namespace champion::coach {

// double_attacks.cpp

/// The piece that attacks, and what it attacks.
Found find_fork(const Sequence& line, std::size_t ply);
Found find_uncovered_check(const Sequence& line, std::size_t ply);
Found find_uncovered_attack(const Sequence& line, std::size_t ply);

/// Looser than a fork: pawns count, and so does a threat of mate, for which the king is a target.
Found find_double_threat(const Sequence& line, std::size_t ply);

/// The piece in front, and the one behind.
Found find_skewer(const Sequence& line, std::size_t ply);

// immobility.cpp

/// The pinner, and the man that cannot run from it.
Found find_pinned_target(const Sequence& line, std::size_t ply);

/// The pinned man, and what it cannot take.
Found find_pinned_guard(const Sequence& line, std::size_t ply);

/// As `find_pinned_target`, for a pin to a piece other than the king. Lichess has no such theme.
Found find_relative_pin(const Sequence& line, std::size_t ply);
Found find_trapped_piece(const Sequence& line, std::size_t ply);

// guards.cpp: the guard, and the square that it was guarding.
Found find_captured_guard(const Sequence& line, std::size_t ply);
Found find_deflection(const Sequence& line, std::size_t ply);
Found find_interference(const Sequence& line, std::size_t ply);

/// The piece that is lured, and where to.
Found find_attraction(const Sequence& line, std::size_t ply);

// captures.cpp: the man that moves, and the one that is taken in the end.
Found find_hanging_piece(const Sequence& line, std::size_t ply);
Found find_intermezzo(const Sequence& line, std::size_t ply);
Found find_x_ray(const Sequence& line, std::size_t ply);
Found find_sacrifice(const Sequence& line, std::size_t ply);

// manner.cpp: kinds of move and of attack, which need no actor.
Found find_clearance(const Sequence& line, std::size_t ply);
Found find_promotion(const Sequence& line, std::size_t ply);
Found find_special_move(const Sequence& line, std::size_t ply);
Found find_attack_on_f7(const Sequence& line, std::size_t ply);
Found find_advanced_pawn(const Sequence& line, std::size_t ply);
Found find_exposed_king(const Sequence& line, std::size_t ply);
Found find_attack_on_a_wing(const Sequence& line, std::size_t ply);
Found find_calm_move(const Sequence& line, std::size_t ply);

// mates.cpp

/// Nothing, unless the line ends with the first side giving mate.
std::vector<Finding> find_mates(const Sequence& line);

/// The first side's next capture on one of these squares, if the man there has not moved.
std::optional<std::size_t> capture_among(const Sequence& line, std::size_t ply, Bitboard targets);

} // namespace champion::coach
