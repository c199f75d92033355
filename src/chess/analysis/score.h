// An engine's opinion of a position, for the side to move.
#pragma once

#include <cstdint>

namespace champion::analysis {

struct Score {
    enum class Unit : std::uint8_t { centipawns, mate };

    Unit unit = Unit::centipawns;
    int value = 0; ///< For a mate: in moves, and not above zero for the side that is mated.

    /// On one scale, where any mate outweighs any material and a nearer mate a farther one.
    int centipawns() const {
        constexpr int mate = 100'000;
        if (unit == Unit::centipawns) {
            return value;
        }
        return value > 0 ? mate - value : -mate - value;
    }

    /// For the side that has just moved into the position, counting its move.
    Score before_the_move() const {
        return {unit, unit == Unit::mate && value <= 0 ? 1 - value : -value};
    }

    bool operator==(const Score&) const = default;
};

} // namespace champion::analysis
