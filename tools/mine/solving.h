// Whether a position is a puzzle, and if so what its solution is.
#pragma once

#include "engines/engine/search/thread_pool.h"
#include "teaching/puzzles/puzzle.h"

namespace champion::mining {

/// In points of standing, on our engine's scale.
inline constexpr double winning = 76;
inline constexpr double not_winning = 69;

/// It has one winning line, or one move that holds. Its rating is still to be found.
std::optional<puzzles::Puzzle> puzzle_at(engine::ThreadPool& threads, const Line& start,
                                         std::uint64_t nodes);

/// Those that the coach's finders see, and zugzwang where it takes a search to see it.
coach::Motifs motifs_in(engine::ThreadPool& threads, const puzzles::Puzzle& puzzle,
                        std::uint64_t nodes);

} // namespace champion::mining
