// A thread that sleeps between jobs. On a busy machine a sleeper is woken at once, while a new
// thread waits its turn behind all the others, and does so on the engine's clock.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace champion::engine {

class WorkerThread {
public:
    WorkerThread();

    /// The last job must have ended.
    void start(std::function<void()> job);
    void wait();

private:
    void serve(const std::stop_token& dismissed);

    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::function<void()> job_;
    std::jthread thread_;
};

} // namespace champion::engine
