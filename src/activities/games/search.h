// What the Games place is listing.
#pragma once

#include "chess/catalogue/filter.h"
#include "chess/catalogue/overview.h"
#include "chess/catalogue/volume.h"

#include <map>
#include <memory>

namespace champion::games {

/// A row of the sidebar: the games among which the user searches.
struct Shelf {
    enum class Kind : std::uint8_t { mine, all, collection, file };

    Kind kind = Kind::mine;
    catalogue::CollectionId collection{};

    bool is_file() const { return kind == Kind::file; }
    bool operator==(const Shelf&) const = default;
};

/// Some games that Insights points to.
struct Selection {
    Message name;
    std::map<catalogue::GameId, std::size_t> opens_after; ///< For each, so many plies.
};

struct Search {
    Shelf shelf;
    catalogue::Filter filter;
    catalogue::Order order = catalogue::newest_first;
    std::shared_ptr<const Selection> selection; ///< If there is one, no other game is listed.

    bool operator==(const Search&) const = default;
};

} // namespace champion::games
