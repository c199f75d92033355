#include "core/os/process_age.h"

#include "core/os/windows/win32.h"

#include <bit>

namespace champion::os {

std::optional<Duration> process_age() {
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
    FILETIME created{};
    FILETIME unused{};
    if (GetProcessTimes(GetCurrentProcess(), &created, &unused, &unused, &unused) == 0) {
        return std::nullopt;
    }
    FILETIME now{};
    GetSystemTimeAsFileTime(&now);
    return std::chrono::duration_cast<Duration>(
        Ticks(std::bit_cast<std::int64_t>(now) - std::bit_cast<std::int64_t>(created)));
}

} // namespace champion::os
