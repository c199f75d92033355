// The user's progress along the path, as a file. docs/files.md describes it.
#pragma once

#include "storage/profile/kept_file.h"
#include "teaching/path/progress.h"

namespace champion::profile {

std::string to_json(const path::Progress& progress);
Expected<path::Progress> parse_path_progress(std::string_view text);

/// None yet, if there is no file. A damaged one is kept aside, and the error says where.
Expected<path::Progress> read_path_progress(const os::Path& file);

/// Keeps too the stars that another window has won meanwhile.
Expected<void> write_path_progress(const os::Path& file, const path::Progress& progress,
                                   const Warn& warn);

} // namespace champion::profile
