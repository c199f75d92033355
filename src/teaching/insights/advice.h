// The few things that would gain a player most, in words, each with the games that show it.
#pragma once

#include "chess/notation/move_writer.h"
#include "teaching/insights/opening_slips.h"
#include "teaching/insights/topic.h"

namespace champion::insights {

struct Advice {
    /// How it is trained.
    enum class Remedy : std::uint8_t { puzzles, mistakes, play_again, fix_line };

    std::string key; ///< For programs, such as "fork-allowed" or "rook-endings".
    Message heading;
    Message evidence;
    Message certainty; ///< Whether it is marked, and what it would take to tell.
    bool is_marked = false;

    /// The errors behind it, in order.
    std::vector<Moment> moments;

    Remedy remedy = Remedy::mistakes;
    std::optional<Tactic> tactic;
    std::optional<OpeningSlip> slip;

    Message text() const;

    /// How many games those errors were in.
    std::size_t games() const;
};

/// With fewer reviewed games than the first there is no advice, and from the second there always
/// is.
inline constexpr std::size_t games_for_a_first_look = 10;
inline constexpr std::size_t games_for_advice = 50;

/// Up to three, the most useful first.
std::vector<Advice> advise(const Sample& sample, Scales scales, MoveStyle style);

} // namespace champion::insights
