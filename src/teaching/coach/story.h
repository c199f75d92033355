// How a line wins or what it threatens, in plain words. Each text follows a sentence that has told
// the line's first move.
#pragma once

#include "teaching/coach/inquiry.h"
#include "teaching/coach/material_gain.h"
#include "teaching/coach/remark.h"

namespace champion::coach {

/// A remark with no words yet, which shows so many plies of the line.
Remark remark_showing(const Sequence& line, std::size_t plies, const Pupil& pupil);

/// How the line wins its spoils. Where the engine's defender gives up without a fight, it is the
/// natural defence that is refuted. `line` starts where `game` stands. The story has no motif if
/// it would end with a capture that seems to be easily answered.
Remark story_of_gain(const Line& game, const Sequence& line, MaterialGain won, const Pupil& pupil,
                     const Oracle& oracle);

/// How the line mates in that many moves. The line itself may stop sooner.
Remark story_of_mate(const Sequence& line, int moves, const Pupil& pupil);

/// The line's attack on the king, if it is one.
std::optional<Remark> story_of_attack(const Line& game, const Sequence& line, const Pupil& pupil,
                                      const Oracle& oracle);

/// What the story's own line wins from `origin` on, if that is how `line` goes too. It is empty for
/// a story about a defence that the judge would not choose, and for one capture that says it all.
Message outcome_of(const Remark& story, const Sequence& line, const Position& origin);

} // namespace champion::coach
