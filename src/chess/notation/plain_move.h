// The short cut for moves in clean English SAN or coordinates, which is nearly all of them.
#pragma once

#include "chess/rules/position.h"

#include <string_view>

namespace champion {

/// The one legal move that `text` spells. `Move{}` means only that the forgiving reader must be
/// asked, as it must for castling, promotion and en passant.
Move read_plain_move(const Position& position, std::string_view text);

} // namespace champion
