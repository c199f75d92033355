// One attempt to play a game's tokens on the board, under one guess at how they are spelt.
#pragma once

#include "chess/notation/move_reader.h"
#include "chess/pgn/raw_game.h"

#include <span>

namespace champion::pgn {

struct Dialect {
    Language language = Language::english;

    /// In a game that is all in one case, "bxc3" may be either of two legal moves. This says which
    /// to take at each such fork in turn. Past its end the first is taken.
    std::optional<std::vector<FirstLetter>> forks;
};

struct ReplayAttempt {
    GameTree tree; ///< Up to the fault.
    std::optional<Fault> fault;
    std::size_t tokens_read = 0;
    std::size_t forks_met = 0;
};

ReplayAttempt replay(const RawGame& game, std::span<const Token> tokens, const Position& start,
                     const Dialect& dialect);

} // namespace champion::pgn
