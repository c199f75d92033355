// Each function finds whether the first move of a line breaks one rule of thumb.
#pragma once

#include "teaching/coach/features.h"
#include "teaching/coach/maxims.h"

namespace champion::coach {

using MaybeBreach = std::optional<Breach>;

/// What the first move alone adds to the mover's own weakness or strength.
int change_in(Feature feature, const Sequence& line);

/// It takes nothing, and answers no attack on the man that moves or on the king.
bool had_a_choice(const Sequence& line);

// king.cpp
MaybeBreach king_neglected(const Case& studied, const Sequence& line);
MaybeBreach diagonal_opened(const Case& studied, const Sequence& line);

// trades.cpp
MaybeBreach bad_trade(const Case& studied, const Sequence& line);
MaybeBreach helpful_trade(const Case& studied, const Sequence& line);
MaybeBreach pawn_grabbed(const Case& studied, const Sequence& line);

// pawns.cpp
MaybeBreach pawn_left(const Case& studied, const Sequence& line);
MaybeBreach capture_outwards(const Case& studied, const Sequence& line);
MaybeBreach pawns_doubled(const Case& studied, const Sequence& line);
MaybeBreach hole_made(const Case& studied, const Sequence& line);

// development.cpp
MaybeBreach centre_opened(const Case& studied, const Sequence& line);
MaybeBreach early_queen(const Case& studied, const Sequence& line);
MaybeBreach own_man_blocked(const Case& studied, const Sequence& line);
MaybeBreach moved_twice(const Case& studied, const Sequence& line);
MaybeBreach too_slow(const Case& studied, const Sequence& line);

// pieces.cpp
MaybeBreach retreat_cut_off(const Case& studied, const Sequence& line);
MaybeBreach piece_buried(const Case& studied, const Sequence& line);
MaybeBreach retreat(const Case& studied, const Sequence& line);
MaybeBreach idle_check(const Case& studied, const Sequence& line);

} // namespace champion::coach
