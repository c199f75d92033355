// What a bad move lets the opponent do. Each is empty unless the engine's lines show it.
#pragma once

#include "coach/appraisal.h"
#include "coach/sequence.h"

namespace champion::coach {

std::optional<Remark> mate_allowed(const Case& studied);

/// Stalemate, a dead position or perpetual check, where the mover stood better.
std::optional<Remark> draw_allowed(const Case& studied);
std::optional<Remark> material_lost(const Case& studied);
std::optional<Remark> king_hunted(const Case& studied);
std::optional<Remark> ending_spoilt(const Case& studied);

/// The best reply makes a threat that must be met.
std::optional<Remark> piece_harried(const Case& studied);

/// The pawns' worth that the mover gains in the end by the move and what follows. A loss is below
/// zero.
int kept_by(const Case& studied);

/// The move and the best answers to it.
Sequence sequel_of(const Case& studied);

} // namespace champion::coach
