// The opening book: the main lines of book.pgn, and those named lines that the engine finds sound.
#pragma once

#include "core/base/random.h"
#include "engines/engine/search/thread_pool.h"

namespace champion::engine {

/// A book move that suits a player of that rating, as the only variation. There is none once the
/// game has left the book, or has gone deeper than such a player would know it.
SearchResult from_book(ThreadPool& threads, SearchTask task, const Signals& signals, int rating,
                       Random& random);

} // namespace champion::engine
