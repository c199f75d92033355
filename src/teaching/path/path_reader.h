// Reads the files of content/path.
#pragma once

#include "teaching/path/path.h"

namespace champion::path {

/// `bound` is the files, each after a line "=== NAME". Reading goes on past a fault.
Path read_path(std::string_view bound);

} // namespace champion::path
