// A place's game, as something that can be saved into one of the user's files.
#pragma once

#include "chess/game/game.h"
#include "chess/pgn/identity.h"
#include "core/os/files.h"

#include <QString>
#include <functional>
#include <memory>

namespace champion::ui {

/// Where a game is kept.
struct Origin {
    os::Path file;
    std::string encoding;
    std::optional<pgn::Identity> identity; ///< Empty if saving is to add the game to the file.
    bool is_history = false;               ///< It was over when it was opened.
};

struct Document {
    /// As it is to be written.
    std::function<Game()> game;

    /// Whether it has been played on since it was opened, if that makes it another game.
    std::function<bool()> has_been_replayed;

    std::shared_ptr<Origin> origin; ///< Null if it is in no file.
    std::uint64_t edition = 0;      ///< How many games it has held.

    /// It now holds another game.
    void renew(const std::optional<Origin>& from) {
        origin = from ? std::make_shared<Origin>(*from) : nullptr;
        ++edition;
    }
};

struct Documents {
    Document play;
    Document analyse;
};

} // namespace champion::ui
