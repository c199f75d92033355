// Reading files, and writing them so that a crash or a full disk never leaves half of one.
#pragma once

#include "core/base/source.h"
#include "core/os/descriptor.h"

#include <filesystem>
#include <span>
#include <string>

namespace champion::os {

using Path = std::filesystem::path;

/// Changes whenever the file is written or replaced.
struct FileStamp {
    std::uint64_t size = 0;
    std::filesystem::file_time_type written;

    static FileStamp of(const Path& path);
    bool operator==(const FileStamp&) const = default;
};

class InputFile {
public:
    static Expected<InputFile> open(const Path& path);
    static InputFile standard_input();

    /// Fills some of `buffer`, and says how much: nothing only at the end.
    Expected<std::size_t> read(std::span<char> buffer);

    /// Likewise, but from a given place in a regular file.
    Expected<std::size_t> read_at(std::uint64_t offset, std::span<char> buffer) const;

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
/// A link is followed. On failure, or if `contents` fails, the old file stays.
///
/// The file keeps its owner, group, permissions, ACL and hard links. Where a rename would lose any
/// of them, it is written in place, while the temporary file stands by as a recovery copy.
Expected<void> replace_file(const Path& path, const Source& contents);
Expected<void> replace_file(const Path& path, std::string_view contents);

/// Renames a file that could not be understood, so that it is neither read again nor overwritten.
Expected<Path> keep_aside(const Path& path);

/// Copies "a.json" to "a-LABEL.json", or to a numbered name if that holds something else.
Expected<Path> copy_aside(const Path& path, std::string_view label);

/// Makes the folder, and those on the way to it, for the user alone. What exists is left as it is.
void make_private_folders(const Path& folder);

} // namespace champion::os
