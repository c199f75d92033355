// What the coach remembers of the user, as a file. docs/files.md describes it.
#pragma once

#include "storage/profile/kept_file.h"
#include "teaching/schedule/practice.h"

namespace champion::profile {

std::string to_json(const schedule::Practice& practice);
Expected<schedule::Practice> parse_practice(std::string_view text);

/// None yet, if there is no file. A damaged one is kept aside, and the error says where.
Expected<schedule::Practice> read_practice(const os::Path& file);

/// Keeps too whatever another window has added to the file meanwhile.
Expected<void> write_practice(const os::Path& file, const schedule::Practice& practice,
                              const Warn& warn);

/// By the local calendar.
schedule::Day today();

} // namespace champion::profile
