// The lasting strengths and weaknesses of a position, other than material.
#pragma once

#include "teaching/coach/remark.h"

namespace champion::coach {

enum class Feature : std::uint8_t {
    stranded_king,
    barred_castling,
    open_king,
    bishop_pair,
    doubled_pawns,
    isolated_pawn,
    passed_pawn,
    outpost,
    seventh_rank,
    open_file,
    rook_behind_pawn,
    pinned_piece,
    shut_in_piece,
    knight_on_the_rim,
    pawn_centre,
    undeveloped,
    active_king,
};

inline constexpr std::size_t feature_count = static_cast<std::size_t>(Feature::active_king) + 1;

/// How much of a feature a side has.
struct Holding {
    Bitboard men;
    int worth = 0; ///< Roughly, in centipawns. It is below zero for a weakness.
};

Holding holding_of(Feature feature, const Position& position, Color side);

/// "a passed pawn on d5". `men` are some of those of the holding.
Message describe(Feature feature, Bitboard men, const Position& position);

Motif motif_of(Feature feature);
std::string_view lesson_on(Feature feature);

/// The squares to which a piece could go without being taken by a pawn.
int freedom_of(const Position& position, Square square);

/// The king's moves to the four middle squares.
int steps_to_centre(Square square);

struct Pin {
    Square pinned;
    Square shielded;
};

/// The knight, bishop or rook that the man on `pinner` ties to its king, or to a dearer queen.
std::optional<Pin> pin_by(const Position& position, Square pinner);

} // namespace champion::coach
