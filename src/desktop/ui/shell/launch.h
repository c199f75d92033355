// How the program was asked to start, and what it does about that.
#pragma once

#include "desktop/ui/shell/main_window.h"

namespace champion::ui {

struct Launch {
    os::Path file;
    std::optional<std::string> fen;
    std::optional<int> level;
    std::optional<profile::View> view;
    std::string encoding;     ///< Of `file`.
    bool is_to_play = false;  ///< `file` opens in Play, whatever game it holds.
    std::optional<Card> news; ///< Of what was done since the last window closed.
};

/// Brings back the game that was in progress, or sets up a new one if it was finished. Then does as
/// `launch` asks, and shows the window. A fault in `launch` is shown on the card, and the game
/// stays.
std::unique_ptr<MainWindow> open_window(services::Services& services, const Launch& launch);

/// Writes the final position as a PNG or the score sheet as a PDF, by the suffix of `output`. With
/// no file or FEN, it is the game in progress. Nothing that the user has stored is changed.
Expected<void> export_game(const Launch& launch, const os::UserFolders& folders,
                           const os::Path& output);

} // namespace champion::ui
