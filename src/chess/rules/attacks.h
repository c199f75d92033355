// The squares that each piece attacks, from tables. Sliders use magic bitboards.
#pragma once

#include "chess/rules/bitboard.h"

namespace champion {

namespace detail {

/// Multiplying the blockers by `factor` gathers them into an index that no differing attack shares.
struct Magic {
    Bitboard blockers;
    std::uint64_t factor = 0;
    const Bitboard* attacks = nullptr;
    int shift = 0;

    std::size_t index(Bitboard occupied) const {
        return ((occupied & blockers).bits() * factor) >> shift;
    }
};

struct AttackTables {
    AttackTables();

    ByColor<BySquare<Bitboard>> pawn{};
    BySquare<Bitboard> knight{};
    BySquare<Bitboard> king{};
    BySquare<Bitboard> diagonals{};
    BySquare<Bitboard> straights{};
    BySquare<Magic> bishop{};
    BySquare<Magic> rook{};
    BySquare<BySquare<Bitboard>> between{};
    BySquare<BySquare<Bitboard>> line{};
    std::array<Bitboard, 5'248 + 102'400> slides{};
};

extern const AttackTables attack_tables;

} // namespace detail

inline Bitboard pawn_attacks(Color color, Square from) {
    return detail::attack_tables.pawn[color][from];
}
inline Bitboard knight_attacks(Square from) {
    return detail::attack_tables.knight[from];
}
inline Bitboard king_attacks(Square from) {
    return detail::attack_tables.king[from];
}
inline Bitboard bishop_attacks(Square from, Bitboard occupied) {
    const detail::Magic& magic = detail::attack_tables.bishop[from];
    return magic.attacks[magic.index(occupied)];
}
inline Bitboard rook_attacks(Square from, Bitboard occupied) {
    const detail::Magic& magic = detail::attack_tables.rook[from];
    return magic.attacks[magic.index(occupied)];
}

/// What a bishop and a rook attack on an empty board.
inline Bitboard diagonals_from(Square from) {
    return detail::attack_tables.diagonals[from];
}
inline Bitboard straights_from(Square from) {
    return detail::attack_tables.straights[from];
}

/// Everything that these pawns attack.
constexpr Bitboard all_pawn_attacks(Color color, Bitboard pawns) {
    return (pawns & ~Bitboard(File::a)).shifted(forward(color) - 1) |
           (pawns & ~Bitboard(File::h)).shifted(forward(color) + 1);
}

inline Bitboard attacks(Piece piece, Square from, Bitboard occupied) {
    switch (piece.role()) {
    case Role::pawn: return pawn_attacks(piece.color(), from);
    case Role::knight: return knight_attacks(from);
    case Role::bishop: return bishop_attacks(from, occupied);
    case Role::rook: return rook_attacks(from, occupied);
    case Role::queen: return bishop_attacks(from, occupied) | rook_attacks(from, occupied);
    case Role::king: return king_attacks(from);
    }
    return {};
}

/// The squares strictly between two that share a rank, file or diagonal. Otherwise empty.
inline Bitboard between(Square a, Square b) {
    return detail::attack_tables.between[a][b];
}

/// The whole rank, file or diagonal that two squares share, or empty.
inline Bitboard line_through(Square a, Square b) {
    return detail::attack_tables.line[a][b];
}

} // namespace champion
