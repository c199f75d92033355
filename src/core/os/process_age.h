// How long ago the system started this process, the loading of its libraries included.
#pragma once

#include "core/base/time.h"

#include <optional>

namespace champion::os {

/// To the kernel's tick, which is usually 10 ms.
std::optional<Duration> process_age();

} // namespace champion::os
