#include "core/os/signals.h"

namespace champion::os {

/// Windows has no such limit. A full quota makes the write fail already.
void survive_file_size_limit() {}

std::optional<int> catch_quit_signals() {
    return std::nullopt;
}

} // namespace champion::os
