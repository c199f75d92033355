// A move that someone tries, which may not be legal.
#pragma once

#include "chess/notation/move_sketch.h"
#include "chess/rules/position.h"

namespace champion {

struct Attempt {
    Square from;
    Square to;
    std::optional<Role> promotion;

    bool operator==(const Attempt&) const = default;
};

std::string to_uci(Attempt attempt);

/// The squares that a piece's way of moving leads to on an empty board. A pawn is given its double
/// step and both captures wherever it stands.
Bitboard shape_of(Piece piece, Square from);

/// What was most likely meant by a written move that fits no legal one. Empty if the side to move
/// has no such piece.
std::optional<Attempt> attempt_meant(const Position& position, const MoveSketch& sketch);

} // namespace champion
