// How a game is found again in its file, even if other games have been added or removed.
#pragma once

#include "chess/game/game.h"

#include <deque>

namespace champion::pgn {

struct Identity {
    std::uint64_t fingerprint = 0;  ///< Of its tags, moves and notes.
    std::int64_t copies_before = 0; ///< How many equal games come earlier in the file.

    bool operator==(const Identity&) const = default;
};

std::uint64_t fingerprint_of(const Game& game);

/// The games of a file, from its start up to some place.
class GamesSeen {
public:
    void add(const Game& game) { fingerprints_.push_back(fingerprint_of(game)); }

    /// What the identity of `game` is, if it comes next.
    Identity identify(const Game& game) const;

private:
    std::deque<std::uint64_t> fingerprints_;
};

} // namespace champion::pgn
