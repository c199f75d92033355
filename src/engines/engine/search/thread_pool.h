// Lazy SMP: every thread searches the same position, and they help each other only through the
// transposition table. The first thread leads: it keeps the time, reports, and gives the answer.
#pragma once

#include "engines/engine/search/deepening.h"

namespace champion::engine {

class ThreadPool {
public:
    explicit ThreadPool(const Judgement& judgement = {}, const Parameters& parameters = {});

    void set_threads(std::size_t count);
    bool set_hash_size(std::size_t megabytes) { return table_.resize(megabytes); }

    /// Forgets all earlier searches, so that one thread's results can be repeated exactly.
    void forget();

    /// Returns when a limit is reached or `signals.stop` is set.
    SearchResult search(const SearchTask& task, const Signals& signals = {});

    /// The evaluation for the side to move, with no search. Not while one is running.
    Score glance(const Position& position) { return searchers_.front()->glance(position); }

private:
    SearchResult lead(const SearchTask& task, const Signals& signals,
                      const std::vector<Move>& moves, std::optional<Score> table_score);
    bool must_stop(const SearchTask& task, const Signals& signals) const;
    std::uint64_t nodes() const;

    Judgement judgement_;
    Parameters parameters_;
    TranspositionTable table_;
    std::vector<std::unique_ptr<Searcher>> searchers_;
    Depth finished_depth_ = 0;
};

} // namespace champion::engine
