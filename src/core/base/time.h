// Time as the program counts it: monotonic, and standing still while the machine sleeps.
#pragma once

#include <chrono>

namespace champion {

using namespace std::chrono_literals;

using Duration = std::chrono::milliseconds;
using Instant = std::chrono::time_point<std::chrono::steady_clock, Duration>;

/// Only the edges of the program call this. State machines are told the time. While a `Heartbeat`
/// lives, it also stands still for as long as this process is stopped.
Instant current_instant();

constexpr double in_seconds(Duration duration) {
    return std::chrono::duration<double>(duration).count();
}

constexpr Duration from_seconds(double seconds) {
    return std::chrono::round<Duration>(std::chrono::duration<double>(seconds));
}

} // namespace champion
