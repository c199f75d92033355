#include "core/os/files.h"

#include "core/os/system_files.h"

#include <array>

namespace champion::os {
namespace {

auto read_failure(const std::string& name) {
    const Message why = last_error();
    return failure(phrase("Files", "%1 cannot be read: %2.").with(name, why));
}

} // namespace

Message last_error() {
    return Message::verbatim(last_error_code().message());
}

FileStamp FileStamp::of(const Path& path) {
    std::error_code absent;
    return {std::filesystem::file_size(path, absent),
            std::filesystem::last_write_time(path, absent)};
}

Expected<InputFile> InputFile::open(const Path& path) {
    Descriptor descriptor = open_to_read(path);
    if (!descriptor) {
        return read_failure(path.string());
    }
    return InputFile(std::move(descriptor), path.string());
}

InputFile InputFile::standard_input() {
    return {open_standard_input(), "-"};
}

Expected<std::size_t> InputFile::read(std::span<char> buffer) {
    const auto count = read_some(descriptor_, buffer);
    return count ? Expected<std::size_t>(*count) : read_failure(name_);
}

Expected<std::size_t> InputFile::read_at(std::uint64_t offset, std::span<char> buffer) const {
    const auto count = read_some_at(descriptor_, offset, buffer);
    return count ? Expected<std::size_t>(*count) : read_failure(name_);
}

std::uint64_t InputFile::size() const {
    return facts_of(descriptor_).value_or(FileFacts()).size;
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
    if (!make_private_folder(folder) && last_error_code() == std::errc::no_such_file_or_directory &&
        folder.has_relative_path()) {
        make_private_folders(folder.parent_path());
        make_private_folder(folder); // Whoever writes there reports a failure.
    }
}

} // namespace champion::os
