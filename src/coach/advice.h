// What the coach can say before a move is made.
#pragma once

#include "coach/remark.h"
#include "rules/line.h"
#include "uci/info.h"

namespace champion::coach {

/// Why the first move of the engine's line is worth playing.
Remark reason_for(const Line& game, const uci::Info& opinion, Pupil pupil);

/// What the opponent would win if the side to move did nothing. `if_passed` is the engine's opinion
/// of the position with the turn handed over.
std::optional<Remark> threat_in(const Position& position, const uci::Info& opinion,
                                const uci::Info& if_passed, Pupil pupil);

} // namespace champion::coach
