// The game in Analyse, for as long as it has changes that are saved nowhere else. docs/files.md
// describes the file.
#pragma once

#include "storage/profile/origin.h"
#include "storage/profile/warn.h"

namespace champion::profile {

struct Draft {
    static constexpr int format_version = 1;

    Game game;
    std::string id; ///< Under which it goes among the past games, if it is left unsaved.
    std::optional<Origin> origin; ///< The file that Save is to write it back to.
};

/// Empty if there is none. A file that is damaged, or that a newer version wrote, is kept aside.
std::optional<Draft> read_draft(const os::Path& file, const Warn& warn);

Expected<void> write_draft(const os::Path& file, Draft draft);
void remove_draft(const os::Path& file);

} // namespace champion::profile
