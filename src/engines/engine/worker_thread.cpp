#include "engines/engine/worker_thread.h"

namespace champion::engine {

WorkerThread::WorkerThread()
    : thread_([this](const std::stop_token& dismissed) { serve(dismissed); }) {}

void WorkerThread::start(std::function<void()> job) {
    {
        const std::scoped_lock lock(mutex_);
        job_ = std::move(job);
    }
    changed_.notify_all();
}

void WorkerThread::wait() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return !job_; });
}

void WorkerThread::serve(const std::stop_token& dismissed) {
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, dismissed, [this] { return job_ != nullptr; })) {
        lock.unlock();
        job_();
        lock.lock();
        job_ = nullptr;
        changed_.notify_all();
    }
}

} // namespace champion::engine
