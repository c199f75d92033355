// A place's game, as something that can be saved into one of the user's files.
#pragma once

#include "chess/game/game.h"
#include "storage/profile/origin.h"

#include <QString>
#include <functional>
#include <memory>

namespace champion::ui {

using profile::Origin;

struct Document {
    /// As it is to be written.
    std::function<Game()> game;

    /// Whether it has been played on since it was opened, if that makes it another game.
    std::function<bool()> has_been_replayed;

    /// It may be empty. It is told where the game now is, and what was written there.
    std::function<void(const Origin&, const Game&)> on_saved;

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
