#include "core/base/heartbeat.h"

#include <condition_variable>
#include <mutex>
#include <set>

namespace champion {
namespace {

/// The steady clock, less the stops that have been noticed.
class RunningTime {
public:
    Instant now() {
        constexpr int missed_beats = 3;
        const std::scoped_lock lock(mutex_);
        const auto steady =
            std::chrono::time_point_cast<Duration>(std::chrono::steady_clock::now());
        const Duration gap = steady - last_look_;
        if (!intervals_.empty() && gap > missed_beats * *intervals_.begin()) {
            stopped_ += gap;
        }
        last_look_ = steady;
        return steady - stopped_;
    }

    void expect_beats(Duration interval) {
        now();
        const std::scoped_lock lock(mutex_);
        intervals_.insert(interval);
    }

    void stop_expecting_beats(Duration interval) {
        now();
        const std::scoped_lock lock(mutex_);
        intervals_.erase(intervals_.find(interval));
    }

private:
    std::mutex mutex_;
    std::multiset<Duration> intervals_;
    Instant last_look_;
    Duration stopped_{};
};

RunningTime& running_time() {
    static RunningTime time;
    return time;
}

void beat(const std::stop_token& stop, Duration interval) {
    std::mutex mutex;
    std::condition_variable_any stopped;
    std::unique_lock lock(mutex);
    while (!stopped.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); })) {
        current_instant();
    }
}

} // namespace

Instant current_instant() {
    return running_time().now();
}

Heartbeat::Heartbeat(Duration interval) : interval_(interval), thread_(beat, interval) {
    running_time().expect_beats(interval);
}

Heartbeat::~Heartbeat() {
    running_time().stop_expecting_beats(interval_);
}

} // namespace champion
