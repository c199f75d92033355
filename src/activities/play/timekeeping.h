// The clocks of a recorded game. Each completed move notes what the mover's clock showed, so going
// back to any move brings back both clocks.
#pragma once

#include "activities/play/record.h"
#include "chess/game/clock.h"
#include "engines/uci/limits.h"

namespace champion::play {

/// The side to move, or the other while it has not pressed its clock.
Color side_on_the_clock(const Record& record);

/// The moves that `side` has completed on the way to the live node.
int moves_completed(const Record& record, Color side);

/// As it stands, stopped.
Clock clock_of(const Record& record);

/// The lowest that `side`'s clock has been in its present period. The game must be timed.
Duration least_time_in_period(const Record& record, Color side);

/// What the clocks showed after `node`, by the game's own marks. Empty if it has none there.
std::optional<Clock> recorded_clock(const Record& record, NodeId node);

/// Stops the clock of the side that made the live node's move, and notes its times there.
void complete_move(Record& record);

/// An imaginary clock for an engine that has none. It is then quick on an obvious move and slower
/// on a hard one, and a known limit lets a hang be noticed.
inline analysis::Limits casual_limits() {
    return {.time = {40s, 40s}, .move_time = 3s};
}

/// What an engine that is to move is told of the clocks.
analysis::Limits limits_of(const Record& record);

} // namespace champion::play
