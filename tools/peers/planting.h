// Games between two players who move as people of one rating do, but that one has a known fault.
#pragma once

#include "chess/game/game.h"

#include <map>

namespace champion::peers {

enum class Plant : std::uint8_t {
    none,
    forks,        ///< Walks into a fork wherever a natural move does, and passes over their own.
    rook_endings, ///< Blunders on one move in four of a rook ending.
    time_trouble, ///< Thinks for too long, and blunders as often with under a minute left.
    opening_move, ///< Answers 1. e4 with 1... e5, and then 2. Nf3 with 2... f6.
};

std::map<std::string, Plant> plants_by_name();

struct Planting {
    Plant weakness = Plant::none;
    std::size_t games = 200;
    int rating = 1400;
    std::uint64_t seed = 1;
};

/// "me" has the fault, and each colour in turn. All have clocks of ten minutes.
std::vector<Game> planted_games(const Planting& planting);

} // namespace champion::peers
