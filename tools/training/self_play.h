// The engine plays itself, and keeps the quiet positions with their scores and the result.
#pragma once

#include "engines/engine/search/thread_pool.h"
#include "training/sample.h"
#include "training/starts.h"

namespace champion::training {

/// An engine with a hash table that suits short searches.
std::unique_ptr<engine::ThreadPool> new_player(const engine::Judgement& judgement,
                                               const engine::Parameters& parameters = {});

/// No iteration starts after `nodes`.
engine::SearchTask short_search(const Line& game, std::uint64_t nodes);

/// The samples of one game, in which `player` has both sides. The share `wandering` of its quiet
/// moves are made at random, since a search meets many positions that good play would not.
std::vector<Sample> play_alone(engine::ThreadPool& player, const Starts& starts,
                               std::uint64_t nodes, double wandering, Random& random);

struct PlayedPair {
    std::vector<Sample> samples;
    std::array<int, 2> half_points{}; ///< Of the first player, in each game.
};

/// Two games from one start, with the colours changed. Each move gets just `nodes`, so that neither
/// player gains by long iterations.
PlayedPair play_pair(engine::ThreadPool& first, engine::ThreadPool& second, const Starts& starts,
                     std::uint64_t nodes, Random& random);

} // namespace champion::training
