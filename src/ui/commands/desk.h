// What the commands act on.
#pragma once

#include "platform/services.h"
#include "ui/board/board_widget.h"
#include "ui/commands/game_files.h"

namespace champion::ui {

struct Desk {
    platform::Services& services;
    QWidget& window;
    BoardWidget& board;
    GameFiles& files;
    std::function<void()> set_up_position;
    std::function<bool()> is_setting_up;

    const play::Match& match() const { return services.host.match(); }
    const platform::Settings& settings() const { return services.settings.get(); }
};

} // namespace champion::ui
