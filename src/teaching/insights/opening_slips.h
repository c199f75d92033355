// The bad moves that a player makes in the opening again and again.
#pragma once

#include "teaching/insights/sample.h"

namespace champion::insights {

/// The same move at the same turn, in games where it cost something. From move four on, the
/// position must be the same too.
struct OpeningSlip {
    Line line; ///< The way to it that was taken most often.
    Move move;
    Move better;
    std::vector<Moment> moments; ///< In order.
    int cost = 0;                ///< In points of standing, over all of them.
};

/// Whether the move is one, however often it is made.
bool is_slip(const Turn& turn);

/// The ply of the player's first in that game.
std::optional<std::size_t> first_slip_in(const PlayedGame& game);

/// The one that has cost most of those that were made twice or more. `games` are places in the
/// sample, in order.
std::optional<OpeningSlip> dearest_slip(const Sample& sample, std::span<const std::size_t> games);

} // namespace champion::insights
