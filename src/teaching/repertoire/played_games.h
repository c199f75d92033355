// A repertoire beside the games that the player has really had with that colour.
#pragma once

#include "teaching/repertoire/repertoire.h"

#include <optional>

namespace champion::repertoire {

/// Where a game left the repertoire, though that went on.
struct Departure {
    Line line; ///< Up to the move.
    Move played;
    std::vector<Move> prepared;
    bool is_own = false; ///< The player left it, and not the opponent.
};

/// A game that comes back by another order of moves has not left. It is empty too if the game
/// followed a line to its end.
std::optional<Departure> departure_in(const Line& game, const Repertoire& repertoire);

/// The move that the player has chosen most often in each opening position that keeps coming up,
/// and the replies that they have met more than once.
Repertoire repertoire_from(std::span<const Line> games, Color side);

} // namespace champion::repertoire
