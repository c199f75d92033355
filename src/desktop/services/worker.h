// A thread that does jobs in the order they were given, so that the window never waits for a disk.
#pragma once

#include <QObject>
#include <QThread>
#include <utility>

namespace champion::services {

class Worker {
public:
    Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    /// Finishes every job first. Replies that have not been delivered are dropped.
    ~Worker();

    template <typename Job>
    void post(Job job) {
        QMetaObject::invokeMethod(&inside_, std::move(job), Qt::QueuedConnection);
    }

    /// Gives the job's result to `reply`, on the thread that made this worker.
    template <typename Job, typename Reply>
    void post(Job job, Reply reply) {
        post([this, job = std::move(job), reply = std::move(reply)]() mutable {
            call_back([reply, result = job()]() mutable { reply(std::move(result)); });
        });
    }

    /// From inside a job: runs `news` on the thread that made this worker.
    template <typename News>
    void call_back(News news) {
        QMetaObject::invokeMethod(&outside_, std::move(news), Qt::QueuedConnection);
    }

    /// Waits for the jobs that have been given so far.
    void finish();

private:
    QThread thread_;
    QObject inside_;
    QObject outside_;
};

} // namespace champion::services
