// Whether a mate is still possible by any legal moves, however unlikely (Articles 5.2.2 and 6.9).
// docs/dead-positions.md gives the method.
#pragma once

#include "rules/position.h"

#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

namespace champion {

/// The evidence that neither side can ever mate.
struct Deadness {
    enum class Why : std::uint8_t {
        material, ///< No mate can be built from these men.
        blockade, ///< The men cannot get at the kings.
        forced,   ///< Every line runs into stalemate or one of the above.
    };

    Why why;
    Bitboard wall;          ///< The men that can never move.
    std::vector<Move> line; ///< One of the forced lines.
};

/// Quick enough to run after every move. Empty unless it is proved that neither side can ever mate.
std::optional<Deadness> quickly_proved_dead(const Position& position);

struct MatingChance {
    std::optional<bool> possible; ///< Empty when undecided.
    std::vector<Move> helpmate;   ///< When possible: legal moves that end in mate.
};

inline constexpr std::uint64_t usual_mating_nodes = 2'000'000;

/// Whether `side` can mate, leaving the fifty-move and repetition rules aside. The same position
/// and `nodes` always give the same answer, unless the search is stopped.
MatingChance can_mate(const Position& position, Color side,
                      std::uint64_t nodes = usual_mating_nodes, const std::stop_token& stop = {});

} // namespace champion
