// One position to learn from, in 32 bytes. The side to move is always shown as White.
#pragma once

#include "chess/rules/position.h"
#include "engines/evaluation/score.h"

#include <array>
#include <cstdint>

namespace champion::training {

struct Sample {
    /// The games whose numbers are multiples of this are not learnt from, but test what was learnt.
    static constexpr std::uint16_t games_to_one_kept_aside = 32;

    /// What follows a move made at random says nothing of the samples before it, so it counts as
    /// another game. The two are alike enough that they must be kept aside together.
    static constexpr std::uint16_t number_of_sequel(std::uint16_t game) {
        return static_cast<std::uint16_t>(game + games_to_one_kept_aside);
    }

    std::uint64_t occupied = 0;
    std::array<std::uint8_t, 16> pieces{}; ///< Four bits each, in the order of their squares.
    std::int16_t score = 0;                ///< The search's, in centipawns.
    std::uint8_t half_points = 1;          ///< What the side to move got from the game.
    std::uint8_t halfmove_clock = 0;
    std::uint16_t game = 0; ///< A random number that all samples of one game share.
    std::uint16_t ply = 0;  ///< Its place in that game, from 1. Zero if that is not known.

    /// `position` has at most 32 men.
    static Sample of(const Position& position, engine::Score score);

    /// Calls `visit(piece, square)` for each man.
    void each_man(auto visit) const {
        int index = 0;
        for (const Square square : Bitboard(occupied)) {
            const int code = pieces[index / 2 % 16] >> (index % 2 * 4) & 15;
            visit(Piece(static_cast<Color>(code & 1), static_cast<Role>((code >> 1) % 6)), square);
            ++index;
        }
    }

    Placement placement() const;

    /// Whether a network can be asked about it.
    bool is_sound() const;

    /// With no right to castle or to take en passant. Empty if it cannot be played.
    std::optional<Position> position() const;

    bool operator==(const Sample&) const = default;
};

static_assert(sizeof(Sample) == 32);

} // namespace champion::training
