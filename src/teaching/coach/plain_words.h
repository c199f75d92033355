// Moves and motifs in words that need no notation, so that a beginner can follow them.
#pragma once

#include "teaching/coach/finding.h"
#include "teaching/coach/remark.h"

namespace champion::coach {

/// `to_pupil` if the pupil plays `side`, and otherwise `to_others`. Both are given the side's name
/// as %1, so that further arguments start at %2.
Message addressed(Color side, const Pupil& pupil, Message to_pupil, Message to_others);

/// "you" or "White", as the object of a verb.
Message whom(Color side, const Pupil& pupil);

/// Of the line's first move: "White's pawn can take your knight on f6."
Message can_play(const Sequence& line, const Pupil& pupil);

/// Likewise: "You missed Nxe5, which takes the pawn on e5."
Message missed(const Sequence& line, const Pupil& pupil);

/// "Better was Nf3."
Message better_was(const Sequence& line, const Pupil& pupil);

/// Men as they stand after `plies` of the line. One that has moved on the way is named without its
/// square, since the board does not show it there.
Message men_along(const Sequence& line, std::size_t plies, Bitboard men, const Pupil& pupil);

/// "the knight gives check on c7"
Message move_as_clause(const Sequence& line, std::size_t ply, const Pupil& pupil);

/// A later move of the first mover, with what leads to it: "If it is taken, the queen takes…"
Message later_move(const Sequence& line, std::size_t ply, const Pupil& pupil);

/// What a move that has just been told achieves: "That forks your king and your rook on a8." It is
/// empty for a motif that has no story.
Message effect_of(const Finding& finding, const Sequence& line, const Pupil& pupil);

} // namespace champion::coach
