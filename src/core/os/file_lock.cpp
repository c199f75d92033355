#include "core/os/file_lock.h"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>
#include <thread>

namespace champion::os {

std::optional<FileLock> FileLock::try_take(const Path& path) {
    make_private_folders(path.parent_path());
    Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    if (file && flock(file.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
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
