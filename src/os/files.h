// Reading files, and writing them so that a crash or a full disk never leaves half of one.
#pragma once

#include "base/expected.h"
#include "os/descriptor.h"

#include <filesystem>
#include <span>
#include <string>

namespace champion::os {

using Path = std::filesystem::path;

class InputFile {
public:
    static Expected<InputFile> open(const Path& path);
    static InputFile standard_input();

    /// Fills some of `buffer`, and says how much: nothing only at the end.
    Expected<std::size_t> read(std::span<char> buffer);

    /// Zero where it is not known, as for a pipe.
    std::uint64_t size() const;

private:
    InputFile(Descriptor descriptor, std::string name)
        : descriptor_(std::move(descriptor)), name_(std::move(name)) {}

    Descriptor descriptor_;
    std::string name_;
};

/// The whole file, unless it is longer than `limit`.
Expected<std::string> read_file(const Path& path, std::size_t limit);

/// Writes a temporary file, syncs it and renames it over `path`, whose folder is made if need be.
/// A link is followed, and the file's permissions are kept. On failure the old file stays.
Expected<void> replace_file(const Path& path, std::string_view contents);

/// Renames a file that could not be understood, so that it is neither read again nor overwritten.
Expected<Path> keep_aside(const Path& path);

} // namespace champion::os
