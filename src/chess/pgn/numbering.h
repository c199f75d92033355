// What the move numbers say about a game: that moves are missing, or that they are in columns.
#pragma once

#include "chess/pgn/raw_game.h"

#include <span>

namespace champion::pgn {

/// The index of the move number from which the main line stays out of step with its numbers, if it
/// does. Numbers may count moves or half-moves, and a slip that later numbers put right is
/// forgiven. A game from a set-up position may start at any number.
std::optional<std::size_t> first_number_out_of_step(std::span<const Token> tokens,
                                                    const Position& start);

/// A scoresheet typed across its columns has its moves in the order 1, 21, 2, 22. Empty if the
/// numbers are in order already, or would not run on one by one.
std::optional<std::vector<Token>> in_order_of_numbers(std::span<const Token> tokens);

} // namespace champion::pgn
