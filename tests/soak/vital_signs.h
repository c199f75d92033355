// Watches the window's thread from another, and the memory that the process holds.
#pragma once

#include "core/base/time.h"

#include <QTimer>
#include <atomic>
#include <thread>

namespace champion::test {

/// Ends the process if this thread's events wait longer than `patience`.
class Watchdog {
public:
    explicit Watchdog(Duration patience);

    Duration longest_wait() const { return longest_wait_; }

private:
    std::atomic<Instant> last_beat_ = current_instant();
    Duration longest_wait_{};
    QTimer heart_;
    std::jthread watcher_;
};

/// What has been allocated and not freed. Unlike the resident size, it leaves out the freed memory
/// that a sanitizer holds back.
double megabytes_in_use();

/// The whole number in an environment variable, if there is one.
int number_from_environment(const char* name, int otherwise);

} // namespace champion::test
