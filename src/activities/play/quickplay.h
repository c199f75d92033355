// The last two minutes of a game without increment (Guidelines III). docs/arbiter.md gives the test
// that stands in for an arbiter's judgement.
#pragma once

#include "activities/play/ruling.h"

namespace champion::play {

/// Empty if the side to move may appeal. Otherwise it says why not.
std::optional<Card> bar_to_quickplay_appeal(const Record& record);

/// Guidelines III.4.
Ruling grant_increment(Record& record, Color side);

/// Guidelines III.5. `outlook` is the engine's, for the claimant, in centipawns.
Ruling judge_no_win_claim(Record& record, const Position& position, std::optional<int> outlook);

/// After each move: a game that the arbiter is watching is drawn at fifty moves, with no claim.
std::optional<Decision> watched_draw(const Record& record, const Position& position);

/// A fallen flag loses, unless the arbiter has been watching and has seen no progress.
Decision judge_flag_fall(const Record& record, const Position& position, Color side);

} // namespace champion::play
