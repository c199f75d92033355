// From a game as it was written to the game that was meant. Where the text allows several readings,
// one is accepted only if it alone makes every move legal.
#pragma once

#include "chess/pgn/raw_game.h"

namespace champion::pgn {

struct Reading {
    Game game; ///< As far as the fault, if there is one.
    std::optional<Fault> fault;
    std::int64_t number = 0; ///< From 1. It is 0 for a fault of the whole file, which has no game.
    TextPosition start;
    GameLayout layout;
    std::string member; ///< The file that holds it, within an archive.

    /// Only from a reader that goes on after faults: where each line that was cut short broke off.
    std::vector<Fault> cuts;
};

/// Takes the tags out of `raw`.
Reading interpret(RawGame& raw);

} // namespace champion::pgn
