// The engine as a whole, between the protocol and the search. It thinks on a thread of its own, so
// every call but `wait` returns at once.
#pragma once

#include "core/base/random.h"
#include "engines/engine/options.h"
#include "engines/engine/search/thread_pool.h"
#include "engines/engine/worker_thread.h"
#include "engines/tablebases/table_store.h"
#include "engines/uci/info.h"

#include <condition_variable>
#include <mutex>

namespace champion::engine {

class Engine {
public:
    /// Called from either thread.
    struct Listener {
        std::function<void(const analysis::Info&, Variant)> on_info;
        std::function<void(Move best, Move reply, Variant)> on_best_move;
        std::function<void(const std::string&)> on_remark;
    };

    explicit Engine(Listener listener);
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    ~Engine();

    /// These two take effect now, or if a search is running, before the next.
    void configure(const Options& options);
    void new_game();

    /// A search that is still running is stopped first, and gives its move.
    void go(const Line& game, const analysis::Limits& limits);
    void ponder_hit();
    void stop();
    void wait();

private:
    void catch_up();
    void use_network(const std::string& path);
    void think(const Line& game, const analysis::Limits& limits, Instant start);
    SearchResult from_own_tables(const SearchTask& task);
    SearchTask task_for(const Line& game, const analysis::Limits& limits) const;
    std::optional<int> handicap_rating() const;

    Listener listener_;
    Options wanted_;
    tablebases::TableStore tables_{tablebases::usual_table_folder()};
    Options options_;
    bool must_forget_ = false;
    std::unique_ptr<Network> network_;
    std::unique_ptr<ThreadPool> team_;
    Random random_ = Random::unpredictable();

    Signals signals_;
    std::mutex mutex_;
    std::condition_variable released_;
    std::atomic<bool> thinking_ = false;
    WorkerThread thinker_;
};

} // namespace champion::engine
