// The games of one player, with the digests of their reviews, for insights to be drawn from.
#pragma once

#include "storage/library/queries.h"
#include "teaching/insights/sample.h"

namespace champion::library {

/// The newest `last` of the games that the query finds in which its player had a side, or the user
/// if it names none. A review that has no digest yet is given one.
Expected<insights::Sample> sample_of(Library& library, Query query, std::size_t last = SIZE_MAX);

/// Makes and stores the digest of that game's review.
Expected<void> store_digest(Library& library, GameId game);

} // namespace champion::library
