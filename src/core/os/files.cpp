#include "core/os/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>

namespace champion::os {
namespace {

auto read_failure(const std::string& name) {
    const Message why = last_error();
    return failure(phrase("Files", "%1 cannot be read: %2.").with(name, why));
}

} // namespace

FileStamp FileStamp::of(const Path& path) {
    std::error_code absent;
    return {std::filesystem::file_size(path, absent),
            std::filesystem::last_write_time(path, absent)};
}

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

Expected<std::size_t> InputFile::read_at(std::uint64_t offset, std::span<char> buffer) const {
    const ssize_t count =
        pread(descriptor_.number(), buffer.data(), buffer.size(), static_cast<off_t>(offset));
    return count >= 0 ? Expected<std::size_t>(count) : read_failure(name_);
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

void make_private_folders(const Path& folder) {
    if (mkdir(folder.c_str(), S_IRWXU) != 0 && errno == ENOENT && folder.has_relative_path()) {
        make_private_folders(folder.parent_path());
        mkdir(folder.c_str(), S_IRWXU); // Whoever writes there reports a failure.
    }
}

} // namespace champion::os
