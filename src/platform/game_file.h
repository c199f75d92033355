// Saving a game into a file that may hold others.
#pragma once

#include "os/files.h"

#include <optional>

namespace champion::platform {

struct SaveRequest {
    os::Path file;
    std::string game;

    /// How the game stood when it was opened from this file, or last saved to it.
    std::optional<std::string> earlier;

    /// The user has agreed to replace the file. That is honoured only if it holds one game at most.
    bool may_replace = false;
};

/// Returns how many other games the file holds.
Expected<std::size_t> save_game(const SaveRequest& request);

} // namespace champion::platform
