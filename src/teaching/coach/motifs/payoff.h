// Where a line profits by one of its moves. A tactic counts only if the line bears it out.
#pragma once

#include "teaching/coach/finding.h"

namespace champion::coach {

/// Whether the side that moves first gives mate with the line's last move.
bool ends_in_mate(const Sequence& line);

/// The ply at which the attack that starts at `ply` mates, or else wins most. The attack takes in
/// the next move, and goes on for as long as its moves are checks, captures or answers to check.
/// There is no payoff unless it wins back more than it has given up.
std::optional<std::size_t> payoff_of(const Sequence& line, std::size_t ply);

/// The same for a move that only prepares the way, so that the payoff must come after it.
std::optional<std::size_t> later_payoff_of(const Sequence& line, std::size_t ply);

/// The same again, if the side's next move is a blow: a check, a capture or a promotion.
std::optional<std::size_t> payoff_of_next_blow(const Sequence& line, std::size_t ply);

/// Whether the line stops too soon to show what the move at `ply` threatens. A move that itself
/// collects what the earlier ones have won is the end of a story, and not the start of one.
bool stops_short(const Sequence& line, std::size_t ply);

/// A finding about a threat to win one of `men`, with the ply that takes one as its payoff. It is
/// empty if the line goes on without doing so, or turns out to be about something greater.
Found if_carried_out(const Sequence& line, Finding threat, Bitboard men);

} // namespace champion::coach
