// What the coach can say before a move is made.
#pragma once

#include "teaching/coach/inquiry.h"
#include "teaching/coach/remark.h"

namespace champion::coach {

/// Why the first move of the engine's line is worth playing. The text follows a sentence that has
/// told the move, and may be empty.
Remark reason_for(const Line& game, const analysis::Info& opinion, const Pupil& pupil);

/// The mate or the material that the side to move can win by force, and soon.
std::optional<Remark> chance_in(const Line& game, const analysis::Info& opinion,
                                const Pupil& pupil);

/// What the opponent would win if the side to move did nothing. `passed` is the judge's opinion of
/// the position with the turn handed over.
std::optional<Remark> threat_in(const Position& position, const analysis::Info& opinion,
                                const analysis::Info& passed, const Pupil& pupil);

} // namespace champion::coach
