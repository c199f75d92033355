// A temporary file that is removed again, unless it is given a lasting name.
#pragma once

#include "core/os/system_files.h"

namespace champion::os {

class Draft {
public:
    /// If it cannot be made, it converts to false and `last_error` says why.
    Draft(const Path& folder, Access access);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    explicit operator bool() const { return static_cast<bool>(file_); }
    const Descriptor& file() const { return file_; }

    /// Writes and syncs it. An error names `destination`.
    Expected<void> fill(const Source& contents, const Path& destination) const;

    /// As `move_to_free_name`.
    Expected<Path> keep_as(const Path& wanted) const;

    const Path& path() const { return path_; }

private:
    Path path_;
    Descriptor file_;
};

/// Renames `from` to `wanted`, or, if that is taken, to "wanted-2" and so on.
Expected<Path> move_to_free_name(const Path& from, const Path& wanted);

Path folder_of(const Path& path);

/// Says that `path` cannot be written, for the reason that `last_error` gives.
Message write_error(const Path& path);

/// Copies all of `contents`, and syncs if the file allows it. An error names `destination`.
Expected<void> write_and_sync(const Source& contents, const Descriptor& file,
                              const Path& destination);

} // namespace champion::os
