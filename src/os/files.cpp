#include "os/files.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <optional>

namespace champion::os {
namespace {

auto read_failure(const std::string& name) {
    const Message why = last_error();
    return failure(phrase("Files", "%1 cannot be read: %2.").with(name, why));
}

auto write_failure(const Path& path) {
    const Message why = last_error();
    return failure(phrase("Files", "%1 cannot be written: %2.").with(path.string(), why));
}

Path folder_of(const Path& path) {
    return path.has_parent_path() ? path.parent_path() : ".";
}

/// Where a chain of links leads, even if nothing is there yet.
Path past_links(Path path) {
    constexpr int most_links = 40;
    std::error_code not_a_link;
    for (int links = 0; links < most_links; ++links) {
        const Path next = std::filesystem::read_symlink(path, not_a_link);
        if (not_a_link) {
            break;
        }
        path = folder_of(path) / next;
    }
    return path;
}

/// Makes a rename last through a power cut.
void sync_folder(const Path& folder) {
    const Descriptor descriptor(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    fsync(descriptor.number());
}

/// A synced file beside its destination, which is removed unless it is renamed.
class Draft {
public:
    explicit Draft(const Path& destination) {
        static std::atomic<int> serial = 0;
        std::error_code reported_by_open;
        std::filesystem::create_directories(folder_of(destination), reported_by_open);
        path_ = folder_of(destination) / fmt::format(".champion-{}-{}.tmp", getpid(), ++serial);
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() { unlink(path_.c_str()); }

    bool write(std::string_view contents, std::optional<mode_t> mode = std::nullopt) const {
        const Descriptor file(open(path_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
        if (file && mode) {
            fchmod(file.number(), *mode);
        }
        return file && file.write_all(contents) && fsync(file.number()) == 0;
    }

    const Path& path() const { return path_; }

private:
    Path path_;
};

bool rename_unless_taken(const Path& from, const Path& to) {
    if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) {
        return true;
    }
    if (errno != EINVAL) {
        return false;
    }
    // Network file systems do not know that flag.
    errno = EEXIST;
    return access(to.c_str(), F_OK) != 0 && rename(from.c_str(), to.c_str()) == 0;
}

Expected<Path> move_to_free_name(const Path& from, const Path& wanted) {
    Path to = wanted;
    for (int number = 2; !rename_unless_taken(from, to); ++number) {
        if (errno != EEXIST) {
            return write_failure(to);
        }
        to.replace_filename(
            fmt::format("{}-{}{}", wanted.stem().string(), number, wanted.extension().string()));
    }
    sync_folder(folder_of(to));
    return to;
}

} // namespace

Expected<InputFile> InputFile::open(const Path& path) {
    Descriptor descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!descriptor) {
        return read_failure(path.string());
    }
    return InputFile(std::move(descriptor), path.string());
}

InputFile InputFile::standard_input() {
    return {Descriptor(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)), "-"};
}

Expected<std::size_t> InputFile::read(std::span<char> buffer) {
    for (;;) {
        const ssize_t count = ::read(descriptor_.number(), buffer.data(), buffer.size());
        if (count >= 0) {
            return count;
        }
        if (errno != EINTR) {
            return read_failure(name_);
        }
    }
}

std::uint64_t InputFile::size() const {
    struct stat status{};
    return fstat(descriptor_.number(), &status) == 0 ? status.st_size : 0;
}

Expected<std::string> read_file(const Path& path, std::size_t limit) {
    auto file = InputFile::open(path);
    if (!file) {
        return failure(file.error());
    }
    std::string contents;
    std::array<char, 1 << 14> buffer{};
    while (contents.size() <= limit) {
        const auto count = file->read(buffer);
        if (!count) {
            return failure(count.error());
        }
        if (*count == 0) {
            return contents;
        }
        contents.append(buffer.data(), *count);
    }
    return failure(phrase("Files", "%1 is longer than %2 bytes.").with(path.string(), limit));
}

Expected<void> replace_file(const Path& path, std::string_view contents) {
    struct stat old{};
    const bool exists = stat(path.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) { // A device or a pipe must not be renamed away.
        const Descriptor file(open(path.c_str(), O_WRONLY | O_CLOEXEC));
        return file && file.write_all(contents) ? Expected<void>() : write_failure(path);
    }
    if (exists ? access(path.c_str(), W_OK) != 0 : errno != ENOENT) {
        return write_failure(path);
    }
    const Path target = past_links(path);
    const Draft draft(target);
    if (!draft.write(contents, exists ? std::optional(old.st_mode & 0777) : std::nullopt) ||
        rename(draft.path().c_str(), target.c_str()) != 0) {
        return write_failure(path);
    }
    sync_folder(folder_of(target));
    return {};
}

Expected<Path> keep_aside(const Path& path) {
    const std::string name = path.stem().string() + "-damaged" + path.extension().string();
    return move_to_free_name(path, folder_of(path) / name);
}

} // namespace champion::os
