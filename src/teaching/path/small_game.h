// Games for a pupil who knows only some of the pieces: collecting stars, taking men that stand
// still, and a pawn race. They need no kings, and the pupil has White.
#pragma once

#include "chess/rules/placement.h"

#include <optional>
#include <vector>

namespace champion::path {

/// A move in a small game. A pawn that reaches the far side becomes a queen.
struct Hop {
    Square from;
    Square to;

    bool operator==(const Hop&) const = default;
};

struct SmallGame {
    enum class Kind : std::uint8_t {
        walk,    ///< Collect the stars, or if there are none, take every man. Black never moves.
        guarded, ///< The same, but Black takes any man that it can, and that loses.
        race,    ///< Black moves too. A pawn on the far side wins, and so does taking every man.
    };
    enum class State : std::uint8_t { going, won, lost };

    Kind kind = Kind::walk;
    Placement men;
    Bitboard stars;
    State state = State::going;

    /// Where the man on that square may go.
    Bitboard reach(Square from) const;

    /// Makes one of White's moves.
    void play(Hop hop);

    /// What Black does now, if anything. It takes what it can, and in a race it otherwise runs.
    std::optional<Hop> reply() const;

    /// Makes that reply. The game is also lost if White then cannot move.
    void answer();

    bool operator==(const SmallGame&) const = default;
};

/// White's moves to a win. In a walk they are as few as can be. It is empty if a short search finds
/// none.
std::vector<Hop> way_to_win(const SmallGame& game);

} // namespace champion::path
