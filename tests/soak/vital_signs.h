// Watches the window's thread from another, and the memory that the process holds.
#pragma once

#include "core/base/time.h"

#include <QTimer>
#include <atomic>
#include <functional>
#include <string>
#include <thread>
#include <vector>

namespace champion::test {

/// Times how long this thread's events are kept waiting, and ends the process after `patience`.
class Watchdog {
public:
    static constexpr Duration longest_allowed = 500ms;

    explicit Watchdog(Duration patience);

    /// Says what has just been done, which the next stall is blamed on.
    void note(std::string deed) { deed_ = std::move(deed); }

    /// Does something that is no stall however long it takes, and returns that time.
    Duration excuse(const std::function<void()>& work);

    Duration longest_stall() const { return longest_stall_; }

    /// Those over `longest_allowed`, such as "620 ms after step 80 (menu)".
    const std::vector<std::string>& stalls() const { return stalls_; }

private:
    std::atomic<Instant> last_beat_ = current_instant();
    std::string deed_;
    Duration longest_stall_{};
    std::vector<std::string> stalls_;
    QTimer heart_;
    std::jthread watcher_;
};

bool is_sanitized();

/// What has been allocated and not freed. Unlike the resident size, it leaves out the freed memory
/// that a sanitizer holds back.
double megabytes_in_use();

/// The whole number in an environment variable, if there is one.
int number_from_environment(const char* name, int otherwise);

} // namespace champion::test
