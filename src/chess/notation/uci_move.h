// Moves as engines spell them: e2e4, e7e8q. Castling is e1g1, or in Chess960 the king and its rook.
#pragma once

#include "chess/rules/position.h"

#include <string>
#include <string_view>

namespace champion {

std::string to_uci(Move move, Variant variant = Variant::standard);

/// The legal move that `text` spells. Castling is understood in either spelling.
std::optional<Move> parse_uci_move(const Position& position, std::string_view text);

} // namespace champion
