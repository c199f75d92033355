#include "core/os/system_files.h"

#include "core/os/draft.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace champion::os {
namespace {

/// Makes a rename last through a power cut.
void sync_folder_of(const Path& path) {
    const Descriptor folder(open(folder_of(path).c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    fsync(folder.number());
}

std::optional<std::size_t> count_unless_failed(ssize_t count) {
    return count >= 0 ? std::optional<std::size_t>(count) : std::nullopt;
}

} // namespace

std::error_code last_error_code() {
    return {errno, std::generic_category()};
}

Descriptor open_to_read(const Path& path) {
    return Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC));
}

Descriptor open_standard_input() {
    return Descriptor(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0));
}

Descriptor open_to_write(const Path& path) {
    // Without O_NONBLOCK, a pipe that nobody reads would keep us here for ever.
    Descriptor file(open(path.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC));
    return file && fcntl(file.number(), F_SETFL, 0) == 0 ? std::move(file) : Descriptor();
}

Descriptor create_new(const Path& path, Access access) {
    const mode_t mode = access == Access::owner_only ? 0600 : 0666;
    return Descriptor(open(path.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, mode));
}

Descriptor open_to_lock(const Path& path) {
    return Descriptor(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
}

bool is_locked_by_another(const Descriptor& file) {
    return flock(file.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

std::optional<FileFacts> facts_of(const Descriptor& file) {
    struct stat status{};
    if (fstat(file.number(), &status) != 0) {
        return std::nullopt;
    }
    return FileFacts{.size = static_cast<std::uint64_t>(status.st_size),
                     .is_regular = S_ISREG(status.st_mode),
                     .has_other_names = status.st_nlink > 1};
}

std::optional<std::size_t> read_some(const Descriptor& file, std::span<char> buffer) {
    for (;;) {
        const ssize_t count = read(file.number(), buffer.data(), buffer.size());
        if (count >= 0 || errno != EINTR) {
            return count_unless_failed(count);
        }
    }
}

std::optional<std::size_t> read_some_at(const Descriptor& file, std::uint64_t offset,
                                        std::span<char> buffer) {
    return count_unless_failed(
        pread(file.number(), buffer.data(), buffer.size(), static_cast<off_t>(offset)));
}

bool reserve_room(const Descriptor& file, std::uint64_t size) {
    return size == 0 ||
           fallocate(file.number(), FALLOC_FL_KEEP_SIZE, 0, static_cast<off_t>(size)) == 0 ||
           errno == EOPNOTSUPP;
}

bool set_size(const Descriptor& file, std::uint64_t size) {
    return ftruncate(file.number(), static_cast<off_t>(size)) == 0;
}

bool sync_to_disk(const Descriptor& file) {
    return fsync(file.number()) == 0 || errno == EINVAL;
}

bool rename_over(const Path& from, const Path& to) {
    if (rename(from.c_str(), to.c_str()) != 0) {
        return false;
    }
    sync_folder_of(to);
    return true;
}

bool rename_unless_taken(const Path& from, const Path& to) {
    if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) {
        sync_folder_of(to);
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
    return rename_over(from, to);
}

/// The last link may lead to a file that is not there yet.
Path past_links(const Path& path) {
    constexpr int most_links = 40;
    Path reached = path;
    std::error_code not_a_link;
    for (int links = 0; links < most_links; ++links) {
        const Path next = std::filesystem::read_symlink(reached, not_a_link);
        if (not_a_link) {
            break;
        }
        reached = folder_of(reached) / next;
    }
    return reached;
}

bool make_private_folder(const Path& folder) {
    return mkdir(folder.c_str(), S_IRWXU) == 0;
}

int own_process_id() {
    return getpid();
}

} // namespace champion::os
