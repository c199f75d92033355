// Saving a game into a file of any size, so that nothing else in it changes.
#pragma once

#include "chess/pgn/identity.h"
#include "core/os/files.h"

#include <optional>
#include <stop_token>

namespace champion::services {

struct SaveRequest {
    os::Path file;
    Game game;

    /// The game that it replaces. If the file holds no such game, it is added at the end.
    std::optional<pgn::Identity> earlier;

    std::string encoding;             ///< The one that the user named for the file, if any.
    bool replaces_file = false;       ///< The user has agreed to lose all that is there.
    bool may_lose_characters = false; ///< Those that the file's encoding lacks become "?".
};

struct SavedGame {
    pgn::Identity identity;
    bool has_other_games = false;
};

struct SaveError {
    enum class Kind : std::uint8_t { failed, needs_another_file, lacks_characters };

    Kind kind;
    Message message;
};

/// `report` is told what share of the work is done. A failure leaves the file as it was.
Expected<SavedGame, SaveError> save_game(const SaveRequest& request,
                                         const std::function<void(double)>& report = {},
                                         const std::stop_token& stop = {});

} // namespace champion::services
