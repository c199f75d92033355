// The calls on files that each system makes in its own way. They are for this layer alone, and the
// folders `posix` and `windows` each have a set. One that fails leaves its reason for `last_error`.
#pragma once

#include "core/os/files.h"

#include <optional>
#include <system_error>

namespace champion::os {

/// What `last_error` puts into words. It can be compared with a `std::errc`.
std::error_code last_error_code();

enum class Access : std::uint8_t { usual, owner_only };

struct FileFacts {
    std::uint64_t size = 0;
    bool is_regular = false;      ///< It is not a device or a pipe.
    bool has_other_names = false; ///< It has hard links.
};

Descriptor open_to_read(const Path& path);
Descriptor open_standard_input();

/// Opens a file that exists, and leaves its contents as they are.
Descriptor open_to_write(const Path& path);

/// Fails if the name is taken.
Descriptor create_new(const Path& path, Access access);

/// Opens or makes a file for `is_locked_by_another`.
Descriptor open_to_lock(const Path& path);

/// Takes the file's lock if it is free, and holds it until the file is closed.
bool is_locked_by_another(const Descriptor& file);

std::optional<FileFacts> facts_of(const Descriptor& file);

/// Each gives the count of bytes, which is zero only at the end of the file. On Windows the second
/// moves the place that the first goes on from, so a file is read by only one of them.
std::optional<std::size_t> read_some(const Descriptor& file, std::span<char> buffer);
std::optional<std::size_t> read_some_at(const Descriptor& file, std::uint64_t offset,
                                        std::span<char> buffer);

/// False if the disk is known to have no room for a file of that size.
bool reserve_room(const Descriptor& file, std::uint64_t size);
bool set_size(const Descriptor& file, std::uint64_t size);

/// Waits until the contents are on the disk. A pipe or a device has nothing to wait for.
bool sync_to_disk(const Descriptor& file);

/// Each is done at one stroke, and lasts through a power cut.
bool rename_over(const Path& from, const Path& to);
bool rename_unless_taken(const Path& from, const Path& to);

/// Where a chain of symbolic links leads.
Path past_links(const Path& path);

/// Makes one folder, for the user alone.
bool make_private_folder(const Path& folder);

int own_process_id();

} // namespace champion::os
