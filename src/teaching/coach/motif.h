// The ideas that the coach can name, each with the lesson that teaches it.
#pragma once

#include "core/base/message.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace champion::coach {

/// Where several fit one line, the earliest here says most about it.
enum class Motif : std::uint8_t {
    // The shapes of mate.
    smothered_mate,
    back_rank_mate,
    anastasia_mate,
    arabian_mate,
    hook_mate,
    boden_mate,
    double_bishop_mate,
    kill_box_mate,
    vukovic_mate,
    blind_swine_mate,
    triangle_mate,
    dovetail_mate,
    swallows_tail_mate,
    epaulette_mate,
    opera_mate,
    morphys_mate,
    pillsburys_mate,
    balestra_mate,
    corner_mate,

    mate_in_1,
    mate_in_2,
    mate_in_3,
    mate_in_4,
    mate_in_5, ///< Or more.
    mate,

    // Tactics.
    double_check,
    fork,
    skewer,
    discovered_check,
    discovered_attack,
    trapped_piece,
    pin,
    attraction,
    capturing_defender,
    deflection,
    interference,
    hanging_piece,
    intermezzo,
    x_ray,
    under_promotion,
    promotion,
    clearance,
    sacrifice,
    en_passant,
    castling,
    attacking_f7,
    advanced_pawn,
    exposed_king,
    kingside_attack,
    queenside_attack,
    quiet_move,
    defensive_move,
    zugzwang, ///< The finders see it only where every move allows mate.

    // These are ours, and have no name at Lichess.
    double_attack,
    lost_material,
    stalemate,
    perpetual_check,
    ending_slipped,
    early_queen,
    moved_twice,
    king_in_centre,
    king_shelter,
    weak_pawns,
    passed_pawn,
    bad_trade,
    repetition,
    ignored_threat,
    piece_activity,
    centre,
    pawn_break,
    initiative,
};

using Motifs = std::vector<Motif>;

Motifs all_motifs();

/// Those by which puzzles can be chosen, the most useful first.
Motifs puzzle_themes();

constexpr bool is_shape_of_mate(Motif motif) {
    return motif < Motif::mate_in_1;
}

/// As Lichess spells its theme, such as "hangingPiece".
std::string_view key_of(Motif motif);
std::vector<std::string_view> keys_of(const Motifs& motifs);
std::optional<Motif> motif_with_key(std::string_view key);

/// As a heading: "Hanging piece".
Message name_of(Motif motif);
std::string_view lesson_on(Motif motif);

} // namespace champion::coach
