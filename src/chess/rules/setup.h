// A position as someone describes it, before anyone has checked that it can be played.
#pragma once

#include "chess/rules/placement.h"
#include "core/base/message.h"

#include <optional>
#include <vector>

namespace champion {

enum class Variant : std::uint8_t { standard, chess960 };

struct Setup {
    Placement placement;
    Color turn = Color::white;
    Bitboard castling_rooks;
    std::optional<Square> en_passant;
    int halfmove_clock = 0;
    int move_number = 1;

    bool operator==(const Setup&) const = default;
};

/// One way in which a set-up cannot have come from a game.
struct Flaw {
    enum class Kind : std::uint8_t {
        // These make it unplayable.
        no_king,
        several_kings,
        pawn_on_back_rank,
        waiting_side_in_check,
        castling_without_pieces,
        en_passant_without_pawn,
        // These do not: problems and puzzles have them.
        too_many_pawns,
        too_many_pieces,
        impossible_check,
    };

    Kind kind;
    Message message;
    Bitboard squares; ///< Where to look.
};

/// The first flaw that makes `setup` unplayable.
std::optional<Flaw> fatal_flaw(const Setup& setup);

/// The reasons why no game could reach a set-up that is playable.
std::vector<Flaw> harmless_flaws(const Setup& setup);

/// `setup` without the castling and en passant rights that its pieces do not bear out.
Setup without_stale_rights(Setup setup, Variant variant);

/// The variant that the castling rights point to. Rights that only Chess960 allows count as stale
/// unless the two sides mirror each other, as they do in that game.
Variant likely_variant(const Setup& setup);

} // namespace champion
