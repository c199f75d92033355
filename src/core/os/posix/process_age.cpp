#include "core/os/process_age.h"

#include "core/base/text.h"
#include "core/os/files.h"

#include <unistd.h>

#include <ctime>

namespace champion::os {

std::optional<Duration> process_age() {
    // The start is the twentieth field after the program's name, which may itself hold spaces.
    const std::string status = read_file("/proc/self/stat", 4096).value_or("");
    const auto fields = words_of(std::string_view(status).substr(status.rfind(')') + 1));
    const auto ticks = fields.size() > 19 ? parse_number<std::int64_t>(fields[19]) : std::nullopt;
    timespec uptime{};
    if (!ticks || clock_gettime(CLOCK_BOOTTIME, &uptime) != 0) {
        return std::nullopt;
    }
    return Duration(uptime.tv_sec * 1000 + uptime.tv_nsec / 1'000'000 -
                    *ticks * 1000 / sysconf(_SC_CLK_TCK));
}

} // namespace champion::os
