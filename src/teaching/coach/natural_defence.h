// What happens after the defence that a player would think of, where the judge chooses another.
// Each line starts where `game` stands.
#pragma once

#include "teaching/coach/inquiry.h"
#include "teaching/coach/sequence.h"

namespace champion::coach {

/// The men that the first move newly threatens to win.
Bitboard men_attacked(const Sequence& line);

/// How the first move mates or wins material against that defence. Empty if it does neither, or if
/// the line has that defence already.
std::optional<Sequence> win_against_natural_defence(const Line& game, const Sequence& line,
                                                    const Oracle& oracle);

/// The line in which the man that the first move offers is taken, if the taker then stands badly.
/// The attack need not have won anything yet. Otherwise it is `line`.
Sequence with_sacrifice_accepted(const Line& game, const Sequence& line, const Oracle& oracle);

} // namespace champion::coach
