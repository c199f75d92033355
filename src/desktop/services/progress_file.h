// The user's progress through the guide, as a file. docs/files.md describes it.
#pragma once

#include "activities/learn/progress.h"
#include "desktop/services/kept_file.h"

namespace champion::services {

std::string to_json(const learn::Progress& progress);
Expected<learn::Progress> parse_progress(std::string_view text);

/// None yet, if there is no file. A damaged one is kept aside, and the error says where.
Expected<learn::Progress> read_progress(const os::Path& file);

/// Keeps too whatever another window has added to the file meanwhile.
Expected<void> write_progress(const os::Path& file, const learn::Progress& progress,
                              const Warn& warn);

} // namespace champion::services
