// What the coach remembers of the user, as a file. docs/files.md describes it.
#pragma once

#include "activities/study/practice.h"
#include "desktop/services/kept_file.h"

namespace champion::services {

std::string to_json(const study::Practice& practice);
Expected<study::Practice> parse_practice(std::string_view text);

/// None yet, if there is no file. A damaged one is kept aside, and the error says where.
Expected<study::Practice> read_practice(const os::Path& file);

/// Keeps too whatever another window has added to the file meanwhile.
Expected<void> write_practice(const os::Path& file, const study::Practice& practice,
                              const Warn& warn);

/// By the local calendar.
study::Day today();

} // namespace champion::services
