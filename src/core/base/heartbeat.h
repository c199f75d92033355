// Keeps the time for which this process was stopped off the chess clocks.
//
// A process cannot be told that it is about to be stopped, by Ctrl+Z, a debugger or a frozen
// container. So a thread looks at the time at short intervals, and a much longer gap between two
// looks is left out of `current_instant`.
#pragma once

#include "core/base/time.h"

#include <thread>

namespace champion {

class Heartbeat {
public:
    /// A stop of more than three intervals is noticed.
    explicit Heartbeat(Duration interval);
    Heartbeat(const Heartbeat&) = delete;
    Heartbeat& operator=(const Heartbeat&) = delete;
    ~Heartbeat();

    Duration interval() const { return interval_; }

private:
    Duration interval_;
    std::jthread thread_;
};

} // namespace champion
