// Positions, moves and games for tests, spelt as a chess player would. Bad spelling throws.
#pragma once

#include "chess/rules/line.h"
#include "core/base/random.h"

#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

namespace champion::test {

Position position(std::string_view fen);

/// A legal move in any notation.
Move move(const Position& position, std::string_view text);

/// Moves between spaces, such as "e4 e5 Nf3". "--" is a pass.
Line line(std::string_view moves, const Position& start = Position());

/// The position at the end of such a line.
Position after(std::string_view moves, const Position& start = Position());

/// Every legal move in SAN, in alphabetical order.
std::vector<std::string> legal_sans(const Position& position);

/// Legal moves, drawn evenly, until there are `plies` of them or none is left.
Line random_game(Random& random, int plies, const Position& start = Position());

/// The Chess960 start with that number, with all four castling rights.
Position chess960_start(int number);

/// The positions of seeded random games, half of them Chess960, that favour castling, en passant
/// and promotion so that even a few hundred hold plenty of each.
std::vector<Position> random_positions(std::uint64_t seed, std::size_t count);

} // namespace champion::test

// GoogleTest finds these to print a failed comparison.
namespace champion {

std::ostream& operator<<(std::ostream& out, Square square);
std::ostream& operator<<(std::ostream& out, Move move);
std::ostream& operator<<(std::ostream& out, const Position& position);
std::ostream& operator<<(std::ostream& out, const Message& message);
void PrintTo(Bitboard squares, std::ostream* out); // NOLINT(readability-identifier-naming)

} // namespace champion
