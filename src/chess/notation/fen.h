// Forsyth-Edwards Notation. Castling rights are read as KQkq, X-FEN or Shredder's file letters, and
// written as X-FEN, which for standard chess is plain FEN.
#pragma once

#include "chess/rules/position.h"
#include "core/base/expected.h"

#include <string>
#include <string_view>

namespace champion {

/// Reads the syntax only. Fields after the placement may be left out: White is then to move, with
/// no rights, at move one.
Expected<Setup> parse_fen(std::string_view text);

/// Reads a FEN and checks that it can be played.
Expected<Position> position_from_fen(std::string_view text);

/// The same, but castling and en passant rights that cannot be true are dropped, not refused.
/// With no `variant`, the rights themselves decide it.
Expected<Position> position_from_loose_fen(std::string_view text,
                                           std::optional<Variant> variant = std::nullopt);

std::string to_fen(const Setup& setup);
std::string to_fen(const Position& position);

/// Whether the position has a castling right that only Chess960 allows.
Variant variant_needed_by(const Position& position);

} // namespace champion
