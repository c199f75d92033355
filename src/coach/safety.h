// How safe a man is where it stands, as a player judges it at a glance.
#pragma once

#include "rules/position.h"

namespace champion::coach {

/// As `worth_in_pawns`, but the king outranks all.
constexpr int rank_of(Role role) {
    return role == Role::king ? 99 : worth_in_pawns[role];
}

constexpr bool is_slider(Role role) {
    return role == Role::bishop || role == Role::rook || role == Role::queen;
}

// In all of these a man stands on `square`.

Bitboard attacks_from(const Position& position, Square square);
Bitboard enemies_at(const Position& position, Square square);

/// Its own side's men that could take back there, even through the piece that took.
Bitboard guards_of(const Position& position, Square square);

inline bool is_loose(const Position& position, Square square) {
    return guards_of(position, square).empty();
}

/// It is attacked, and is either loose or worth more than an attacker.
bool is_exposed(const Position& position, Square square);

/// The enemy piece that would attack `shielded` if the man were gone.
std::optional<Square> pinner_of(const Position& position, Square square, Square shielded);

/// A piece of the side to move that is exposed, and would be wherever it went.
bool is_trapped(const Position& position, Square square);

/// The men that the side to move would gain by taking, after all exchanges on their squares.
Bitboard men_to_be_won(const Position& position);

/// Those of the side to move that its opponent could win so. None while it is in check.
Bitboard men_in_danger(const Position& position);

std::optional<Move> mate_in_one(const Position& position);

/// The mate that the side which has just moved could give, were it to move again.
std::optional<Move> threatened_mate(const Position& position);

} // namespace champion::coach
