#include "os/file_lock.h"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>

namespace champion::os {

std::optional<FileLock> FileLock::try_take(const Path& path) {
    std::error_code ignored;
    std::filesystem::create_directories(path.parent_path(), ignored);
    Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    if (file && flock(file.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        return std::nullopt;
    }
    return FileLock(std::move(file));
}

} // namespace champion::os
