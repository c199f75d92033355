// A claim that only one process can hold. The system drops it when the process ends, however it
// ends.
#pragma once

#include "core/base/time.h"
#include "core/os/files.h"

#include <optional>

namespace champion::os {

class FileLock {
public:
    /// Empty only if another process holds it. Where no lock file can be made, no other process has
    /// one either, and the claim is granted.
    static std::optional<FileLock> try_take(const Path& path);

    /// Likewise, but waits that long for the other process to let go.
    static std::optional<FileLock> wait_for(const Path& path, Duration patience);

private:
    explicit FileLock(Descriptor file) : file_(std::move(file)) {}

    Descriptor file_;
};

} // namespace champion::os
