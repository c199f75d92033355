// Men, lines and findings in words, with the moves in notation.
#pragma once

#include "teaching/coach/finding.h"
#include "teaching/coach/remark.h"

namespace champion::coach {

/// "your king and your rook on a8", or "the king and the rook on a8". The dearest comes first.
Message men_in_words(const Position& position, Bitboard men, const Pupil& pupil);

/// The man of `owner` that stands there, or else the square.
Message post_in_words(const Position& position, Square square, Color owner, const Pupil& pupil);

/// "Nf3" alone, or "12...Nf6 13.c4", whose numbers cannot be taken for the end of a sentence.
std::string moves_in_prose(const Position& start, std::span<const Move> moves, MoveStyle style);
std::string first_moves(const Sequence& line, std::size_t plies, const Pupil& pupil);

/// One sentence that holds the moves up to the finding, or nothing for a motif that has no story.
Message tell(const Finding& finding, const Sequence& line, const Pupil& pupil);

/// The name of a shape of mate, as a sentence.
Message tell_shape(Motif shape);

} // namespace champion::coach
