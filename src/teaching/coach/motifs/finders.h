// The finders of motifs. Each asks whether the move at `ply`, which is one of the line's even
// plies, makes its motif. The definition stands above each finder's body. The comments here say
// what a finding's actor and targets are, where they are more than the man that moved and nothing.
#pragma once

#include "teaching/coach/finding.h"

namespace champion::coach {

/// The targets are the men that are attacked. The king among them may stand for a threat of mate.
Found find_fork(const Sequence& line, std::size_t ply);
Found find_double_attack(const Sequence& line, std::size_t ply);

/// The actor is the piece that is uncovered, and the target is what it attacks. The first of these
/// also finds double checks.
Found find_discovered_check(const Sequence& line, std::size_t ply);
Found find_discovered_attack(const Sequence& line, std::size_t ply);

/// The actor is the enemy man in front, and the target is the one behind it.
Found find_skewer(const Sequence& line, std::size_t ply);

/// The actor is the piece that pins, and the target is the pinned man.
Found find_pinned_target(const Sequence& line, std::size_t ply);

/// The actor is the defender, and the target is the square that it fails to defend.
Found find_pinned_defender(const Sequence& line, std::size_t ply);
Found find_capturing_defender(const Sequence& line, std::size_t ply);
Found find_deflection(const Sequence& line, std::size_t ply);
Found find_interference(const Sequence& line, std::size_t ply);

/// The actor is the enemy man that is lured, and the target is the square that it is lured to.
Found find_attraction(const Sequence& line, std::size_t ply);

/// The actor is the piece that takes back, and the target is the enemy man that it sees through.
Found find_x_ray(const Sequence& line, std::size_t ply);

/// The target is the piece that is lost.
Found find_trapped_piece(const Sequence& line, std::size_t ply);
Found find_hanging_piece(const Sequence& line, std::size_t ply);

Found find_intermezzo(const Sequence& line, std::size_t ply);
Found find_clearance(const Sequence& line, std::size_t ply);
Found find_sacrifice(const Sequence& line, std::size_t ply);

/// This also finds underpromotions.
Found find_promotion(const Sequence& line, std::size_t ply);
Found find_advanced_pawn(const Sequence& line, std::size_t ply);
Found find_en_passant(const Sequence& line, std::size_t ply);
Found find_castling(const Sequence& line, std::size_t ply);

Found find_attack_on_f7(const Sequence& line, std::size_t ply);
Found find_exposed_king(const Sequence& line, std::size_t ply);
Found find_wing_attack(const Sequence& line, std::size_t ply);

Found find_quiet_move(const Sequence& line, std::size_t ply);
Found find_defensive_move(const Sequence& line, std::size_t ply);
Found find_zugzwang(const Sequence& line, std::size_t ply);

/// For a line that ends in mate by its first mover: the mate, its length, and its pattern if any.
std::vector<Finding> find_mate(const Sequence& line);

/// A finding whose actor is the man that moved, and which has no targets.
inline Finding about_the_move(Motif motif, const Sequence& line, std::size_t ply,
                              std::optional<std::size_t> payoff = std::nullopt) {
    return {.motif = motif, .ply = ply, .actor = line.to(ply), .payoff = payoff};
}

} // namespace champion::coach
