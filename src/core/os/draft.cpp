#include "core/os/draft.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <vector>

namespace champion::os {
namespace {

/// Makes a rename last through a power cut.
void sync_folder(const Path& folder) {
    const Descriptor descriptor(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    fsync(descriptor.number());
}

bool rename_unless_taken(const Path& from, const Path& to) {
    if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) {
        return true;
    }
    if (errno != EINVAL) {
        return false;
    }
    // Network file systems do not know that flag.
    if (access(to.c_str(), F_OK) == 0) {
        errno = EEXIST;
        return false;
    }
    return rename(from.c_str(), to.c_str()) == 0;
}

} // namespace

Draft::Draft(const Path& folder, Access access) {
    static std::atomic<int> serial = 0;
    make_private_folders(folder);
    const mode_t mode = access == Access::owner_only ? 0600 : 0666;
    for (errno = EEXIST; !file_ && errno == EEXIST;) { // A crash may have left one of that name.
        path_ = folder / fmt::format(".champion-{}-{}.tmp", getpid(), ++serial);
        file_ = Descriptor(open(path_.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, mode));
    }
}

Draft::~Draft() {
    if (file_) {
        unlink(path_.c_str());
    }
}

Expected<void> Draft::fill(const Source& contents, const Path& destination) const {
    return write_and_sync(contents, file_, destination);
}

bool Draft::rename_over(const Path& destination) const {
    if (rename(path_.c_str(), destination.c_str()) != 0) {
        return false;
    }
    sync_folder(folder_of(destination));
    return true;
}

Expected<Path> Draft::keep_as(const Path& wanted) const {
    return move_to_free_name(path_, wanted);
}

Expected<Path> move_to_free_name(const Path& from, const Path& wanted) {
    Path to = wanted;
    for (int number = 2; !rename_unless_taken(from, to); ++number) {
        if (errno != EEXIST) {
            return failure(write_error(to));
        }
        to.replace_filename(
            fmt::format("{}-{}{}", wanted.stem().string(), number, wanted.extension().string()));
    }
    sync_folder(folder_of(to));
    return to;
}

Path folder_of(const Path& path) {
    return path.has_parent_path() ? path.parent_path() : ".";
}

Message write_error(const Path& path) {
    const Message why = last_error();
    return phrase("Files", "%1 cannot be written: %2.").with(path.string(), why);
}

Expected<void> write_and_sync(const Source& contents, const Descriptor& file,
                              const Path& destination) {
    std::vector<char> block(1 << 16);
    for (auto count = contents(block); count != std::size_t{0}; count = contents(block)) {
        if (!count) {
            return failure(count.error());
        }
        if (!file.write_all({block.data(), *count})) {
            return failure(write_error(destination));
        }
    }
    const bool is_synced = fsync(file.number()) == 0 || errno == EINVAL; // As for a pipe.
    return is_synced ? Expected<void>() : failure(write_error(destination));
}

} // namespace champion::os
