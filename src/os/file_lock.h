// A claim that only one process can hold. The system drops it when the process ends, however it
// ends.
#pragma once

#include "os/files.h"

#include <optional>

namespace champion::os {

class FileLock {
public:
    /// Empty only if another process holds it. Where no lock file can be made, no other process has
    /// one either, and the claim is granted.
    static std::optional<FileLock> try_take(const Path& path);

private:
    explicit FileLock(Descriptor file) : file_(std::move(file)) {}

    Descriptor file_;
};

} // namespace champion::os
