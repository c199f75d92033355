#include "engines/engine/search/thread_pool.h"

#include "chess/rules/legal_moves.h"
#include "engines/engine/search/syzygy.h"

#include <thread>

namespace champion::engine {
namespace {

struct RootChoice {
    std::vector<Move> moves;
    std::optional<Score> table_score;
};

RootChoice choose_root_moves(const SearchTask& task) {
    const Position& position = task.game.position();
    RootChoice choice;
    for (const Move move : legal_moves(position)) {
        if (task.candidates.empty() || std::ranges::count(task.candidates, move) > 0) {
            choice.moves.push_back(move);
        }
    }
    if (task.use_tablebases && task.variations == 1) {
        if (const auto best = syzygy::probe_root(position, choice.moves)) {
            return {best->moves, static_cast<int>(best->verdict) * slowest_win};
        }
    }
    return choice;
}

/// Whether `score` is a mate, for either side, in at most so many moves.
bool is_mate_within(Score score, int moves) {
    return std::abs(score) >= std::max(mate_at(2 * moves), slowest_mate);
}

bool has_searched_enough(const SearchTask& task, const Signals& signals, const Deepening& deepening,
                         std::size_t choices) {
    const Score score = deepening.best().score;
    if (deepening.depth() >= task.depth || (task.mate_in && is_mate_within(score, *task.mate_in))) {
        return true;
    }
    if (!task.time.is_on_the_clock() || signals.pondering) {
        return false;
    }
    const bool forced = choices == 1 && deepening.depth() >= 4;
    const bool mate_is_certain =
        score >= slowest_mate && deepening.depth() > 2 * (mate - score) + 4;
    return forced || mate_is_certain ||
           signals.has_used(task.time.soft_limit(deepening.confidence()));
}

} // namespace

ThreadPool::ThreadPool(const Judgement& judgement, const Parameters& parameters)
    : judgement_(judgement), parameters_(parameters) {
    set_threads(1);
}

void ThreadPool::set_threads(std::size_t count) {
    searchers_.resize(count);
    for (auto& searcher : searchers_) {
        if (!searcher) {
            searcher = std::make_unique<Searcher>(table_, judgement_, parameters_);
        }
    }
}

void ThreadPool::forget() {
    table_.clear();
    for (const auto& searcher : searchers_) {
        searcher->forget();
    }
}

SearchResult ThreadPool::search(const SearchTask& task, const Signals& signals) {
    const RootChoice root = choose_root_moves(task);
    if (root.moves.empty()) {
        return {};
    }
    table_.begin_search();
    finished_depth_ = 0;
    // Where the tables have chosen the root moves, the search is left to look for the mate.
    const int tablebase_men = task.use_tablebases && !root.table_score ? syzygy::most_men() : 0;
    searchers_.front()->begin(task.game, tablebase_men, task.nodes,
                              [&] { return must_stop(task, signals); });

    std::stop_source dismissal;
    std::vector<std::jthread> helpers;
    for (const auto& searcher : std::span(searchers_).subspan(1)) {
        searcher->begin(task.game, tablebase_men, SearchTask::any_nodes,
                        [&] { return signals.stop || dismissal.stop_requested(); });
        helpers.emplace_back([&] {
            Deepening deepening(*searcher, root.moves, 1);
            while (deepening.depth() < deepest_ply - 1 && deepening.deepen()) {
            }
        });
    }
    SearchResult result = lead(task, signals, root.moves, root.table_score);
    dismissal.request_stop();
    return result;
}

SearchResult ThreadPool::lead(const SearchTask& task, const Signals& signals,
                              const std::vector<Move>& moves, std::optional<Score> table_score) {
    Deepening deepening(*searchers_.front(), moves, task.variations);
    const auto report = [&] {
        SearchResult progress{deepening.variations(), nodes(), table_score ? 1U : 0U};
        for (const auto& searcher : searchers_) {
            progress.table_hits += searcher->table_hits();
        }
        if (Score& score = progress.variations.front().score;
            table_score && std::abs(score) < slowest_mate) {
            score = *table_score;
        }
        if (task.on_progress) {
            progress.hash_full = table_.fullness();
            task.on_progress(progress);
        }
        return progress;
    };

    while (deepening.deepen() && nodes() < std::min(task.soft_nodes, task.nodes) &&
           !has_searched_enough(task, signals, deepening, moves.size())) {
        finished_depth_ = deepening.depth();
        if (task.on_progress) {
            report();
        }
    }
    return report();
}

bool ThreadPool::must_stop(const SearchTask& task, const Signals& signals) const {
    // However short the time, the first iteration gets a start, or the move would be arbitrary.
    if (finished_depth_ == 0 && searchers_.front()->nodes() < Parameters::nodes_before_any_stop) {
        return false;
    }
    return signals.stop || signals.has_used(task.time.hard_limit()) ||
           (task.nodes != SearchTask::any_nodes && nodes() >= task.nodes);
}

std::uint64_t ThreadPool::nodes() const {
    std::uint64_t total = 0;
    for (const auto& searcher : searchers_) {
        total += searcher->nodes();
    }
    return total;
}

} // namespace champion::engine
