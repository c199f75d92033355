#include "engines/arena/engine_pool.h"

#include <condition_variable>
#include <thread>

namespace champion::arena {

EnginePool::EnginePool(const Entry& entry, std::size_t size) {
    while (engines_.size() < std::max<std::size_t>(size, 1)) {
        engines_.emplace_back(entry);
    }
}

Expected<void> EnginePool::work(const std::function<std::optional<uci::Request>()>& next,
                                const std::function<void(const uci::Answer&)>& hear) {
    std::mutex mutex;
    std::condition_variable answered;
    int busy = 0;
    Expected<void> outcome;
    const auto serve = [&](EnginePlayer& engine) {
        const Expected<void> woken = engine.wake();
        std::unique_lock lock(mutex);
        outcome = outcome ? woken : outcome;
        while (outcome) {
            auto request = next();
            if (!request && busy == 0) {
                return;
            }
            if (!request) {
                answered.wait(lock);
                continue;
            }
            ++busy;
            lock.unlock();
            const EnginePlayer::Reply reply = engine.ask(std::move(*request));
            lock.lock();
            --busy;
            if (reply.answer) {
                hear(*reply.answer);
            } else {
                outcome = failure(phrase("Match", "%1 stopped answering.").with(engine.name()));
            }
            answered.notify_all();
        }
    };
    std::vector<std::jthread> threads;
    threads.reserve(engines_.size());
    for (EnginePlayer& engine : engines_) {
        threads.emplace_back(serve, std::ref(engine));
    }
    threads.clear();
    return outcome;
}

} // namespace champion::arena
