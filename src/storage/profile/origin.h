// Where a game is kept among the user's own files.
#pragma once

#include "chess/pgn/identity.h"
#include "core/os/files.h"

namespace champion::profile {

struct Origin {
    os::Path file;
    std::string encoding;
    std::optional<pgn::Identity> identity; ///< Empty if saving is to add the game to the file.
    bool is_history = false;               ///< It was over when it was opened.
};

} // namespace champion::profile
