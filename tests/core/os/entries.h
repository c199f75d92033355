#pragma once

#include "support/folders.h"

namespace champion::os {

inline std::ptrdiff_t entries_in(const test::ScratchFolder& folder) {
    return std::distance(std::filesystem::directory_iterator(folder.path()), {});
}

} // namespace champion::os
