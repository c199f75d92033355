// What the commands act on.
#pragma once

#include "desktop/services/services.h"
#include "desktop/ui/board/board_widget.h"
#include "desktop/ui/board/photographer.h"
#include "desktop/ui/files/game_opener.h"

namespace champion::ui {

class Places;

struct CommandContext {
    services::Services& services;
    QWidget& window;
    BoardWidget& board;
    Photographer& photographer;
    const FileChooser& files;
    GameOpener& opener;
    GameSaver& saver;
    Documents& documents;
    Places& places;

    const play::Match& match() const { return services.host.match(); }
    const profile::Settings& settings() const { return services.settings.get(); }
};

} // namespace champion::ui
