#include "core/os/file_lock.h"

#include "core/os/system_files.h"

#include <thread>

namespace champion::os {

std::optional<FileLock> FileLock::try_take(const Path& path) {
    make_private_folders(path.parent_path());
    Descriptor file = open_to_lock(path);
    if (file && is_locked_by_another(file)) {
        return std::nullopt;
    }
    return FileLock(std::move(file));
}

std::optional<FileLock> FileLock::wait_for(const Path& path, Duration patience) {
    constexpr Duration pause = 5ms;
    auto lock = try_take(path);
    for (; !lock && patience > 0ms; patience -= pause) {
        std::this_thread::sleep_for(pause);
        lock = try_take(path);
    }
    return lock;
}

} // namespace champion::os
