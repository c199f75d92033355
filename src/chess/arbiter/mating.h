// Whether a mate is still possible by any legal moves, however unlikely (Articles 5.2.2 and 6.9).
// docs/arbiter.md gives the method.
#pragma once

#include "chess/rules/position.h"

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

/// Quick enough to run after every move. False unless it is proved that neither side can ever mate.
/// The position must have a legal move.
bool is_quickly_proved_dead(const Position& position);

/// For a position that has been proved dead.
Deadness why_dead(const Position& position);

struct MatingChance {
    std::optional<bool> possible; ///< Empty when undecided.
    std::vector<Move> helpmate;   ///< When possible: legal moves that end in mate.

    bool is_decided() const { return possible.has_value(); }
    bool is_ruled_out() const { return possible == false; }
};

/// Whether `side` can mate, leaving the fifty-move and repetition rules aside. It takes up to half
/// a second, and always gives the same answer unless it is stopped.
MatingChance can_mate(const Position& position, Color side, const std::stop_token& stop = {});

} // namespace champion
