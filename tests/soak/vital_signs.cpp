#include "vital_signs.h"

#include <malloc.h>

#include <iostream>

// NOLINTNEXTLINE(readability-identifier-naming): it is there only under a sanitizer.
extern "C" [[gnu::weak]] std::size_t __sanitizer_get_current_allocated_bytes();

namespace champion::test {

Watchdog::Watchdog(Duration patience)
    : watcher_([this, patience](const std::stop_token& stop) {
          for (; !stop.stop_requested(); std::this_thread::sleep_for(100ms)) {
              if (current_instant() - last_beat_.load() > patience) {
                  std::cerr << "The window hangs.\n";
                  std::abort();
              }
          }
      }) {
    QObject::connect(&heart_, &QTimer::timeout, [this] {
        const Instant now = current_instant();
        const Duration stall = now - last_beat_.exchange(now);
        longest_stall_ = std::max(longest_stall_, stall);
        if (stall > longest_allowed) {
            stalls_.push_back(std::to_string(stall / 1ms) + " ms after " + deed_);
        }
    });
    heart_.start(20ms);
}

Duration Watchdog::excuse(const std::function<void()>& work) {
    const Instant start = current_instant();
    heart_.stop();
    work();
    last_beat_ = current_instant();
    heart_.start();
    return last_beat_.load() - start;
}

bool is_sanitized() {
    return __sanitizer_get_current_allocated_bytes != nullptr;
}

double megabytes_in_use() {
    if (is_sanitized()) {
        return static_cast<double>(__sanitizer_get_current_allocated_bytes()) / 1e6;
    }
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

int number_from_environment(const char* name, int otherwise) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : otherwise;
}

} // namespace champion::test
