// Fetches from the library what there is to practise in the user's games.
#pragma once

#include "storage/library/library.h"
#include "teaching/schedule/material.h"

#include <set>

namespace champion::profile {

struct MaterialWish {
    int rating = 0;
    std::set<std::string> known_mistakes; ///< The ids of those that are being practised already.
    std::uint64_t seed = 0;               ///< It chooses among the older games.
};

/// Its mistakes come from the newest games that still have some, and from a few older ones.
Expected<schedule::FromGames> material_in(library::Library& library, const MaterialWish& wish);

/// The first few errors behind an advice.
Expected<std::vector<schedule::Mistake>> mistakes_behind(library::Library& library,
                                                         const insights::Sample& sample,
                                                         const insights::Advice& advice,
                                                         int rating);

/// In the user's `last` games with that colour.
Expected<std::vector<schedule::GameDeparture>>
departures_from(library::Library& library, const repertoire::Repertoire& repertoire,
                std::size_t last);

/// What the user usually plays with that colour. Each game counts only up to a move that some
/// review has found to be a slip.
Expected<repertoire::Repertoire> usual_openings(library::Library& library, Color side);

} // namespace champion::profile
