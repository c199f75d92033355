// Why an error cost what it did. The coach names about seventy motifs, most of which are too rare
// to show a habit, so here they are gathered into the few tactics that a player can train.
#pragma once

#include "teaching/coach/appraisal.h"

namespace champion::insights {

/// Digests store these numbers.
enum class Tactic : std::uint8_t {
    hanging_piece,
    fork,
    pin,
    discovery,
    trapped_piece,
    combination,
    exchange,
    promotion,
    mate,
    king_attack,
    none,    ///< The error was positional, or the coach found no reason.
    forfeit, ///< A game that was still open was resigned, drawn or lost on time.
};
inline constexpr std::size_t tactic_count = 10; ///< Without the last two.

struct Cause {
    static constexpr std::size_t count = 2 * (tactic_count + 2);

    Tactic tactic = Tactic::none;
    bool is_allowed = false; ///< The opponent was given the tactic. Otherwise it was missed.

    static constexpr Cause numbered(std::size_t index) {
        return {static_cast<Tactic>(index / 2), index % 2 == 1};
    }
    constexpr std::size_t index() const {
        return 2 * static_cast<std::size_t>(tactic) + (is_allowed ? 1 : 0);
    }
    constexpr bool is_tactical() const { return tactic < Tactic::none; }
    bool operator==(const Cause&) const = default;
};

Cause cause_of(const coach::Appraisal& error);

struct TacticFacts {
    std::string_view key;
    coach::Motif motif; ///< Of the puzzles and the lesson that train it.
    Message name;       ///< "Forks"
    Message allowed;    ///< "allowed a fork"
    Message missed;     ///< "missed a fork"
    Message allowing;   ///< "Allowing forks"
    Message missing;    ///< "Missing forks"
};

/// Of one of the first `tactic_count`.
const TacticFacts& facts_of(Tactic tactic);

} // namespace champion::insights
