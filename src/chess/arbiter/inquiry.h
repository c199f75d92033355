// The first law that a move of one of the mover's own pieces breaks, castling aside.
#pragma once

#include "chess/arbiter/refusal.h"

namespace champion {

std::optional<Refusal> fault_in_move(const Position& position, Attempt attempt);

} // namespace champion
