// The user's progress through the guide, as a file. docs/files.md describes it.
#pragma once

#include "storage/profile/kept_file.h"
#include "teaching/lessons/progress.h"

namespace champion::profile {

std::string to_json(const lessons::Progress& progress);
Expected<lessons::Progress> parse_progress(std::string_view text);

/// None yet, if there is no file. A damaged one is kept aside, and the error says where.
Expected<lessons::Progress> read_progress(const os::Path& file);

/// Keeps too whatever another window has added to the file meanwhile.
Expected<void> write_progress(const os::Path& file, const lessons::Progress& progress,
                              const Warn& warn);

} // namespace champion::profile
