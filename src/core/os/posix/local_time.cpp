#include "core/os/local_time.h"

namespace champion::os {

std::tm local_time() {
    const std::time_t now = std::time(nullptr);
    std::tm fields{};
    localtime_r(&now, &fields);
    return fields;
}

} // namespace champion::os
