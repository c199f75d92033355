// Reads, saves and surveys the user's repertoires for Train, and finds lines to add to them. All of
// it is done in the background.
#pragma once

#include "activities/train/events.h"
#include "desktop/services/games/library_host.h"
#include "storage/profile/repertoire_file.h"

#include <QTimer>

namespace champion::services {

class RepertoireKeeper {
public:
    using Send = std::function<void(const train::Event&)>;

    /// It starts to read both. All that it finds is given to `send`.
    RepertoireKeeper(profile::Profile profile, LibraryHost& library, Notices& notices, Send send);
    RepertoireKeeper(const RepertoireKeeper&) = delete;
    RepertoireKeeper& operator=(const RepertoireKeeper&) = delete;
    ~RepertoireKeeper() { save_now(); }

    /// Changes that come in quick succession, as a note's letters do, are saved together.
    void save(const repertoire::Repertoire& before, const repertoire::Repertoire& after);
    void survey(const repertoire::Repertoire& repertoire, int rating);

    void import(const os::Path& file, Color side);
    void take_from_games(Color side);
    void export_to(const os::Path& file, const repertoire::Repertoire& repertoire);

private:
    struct Change {
        repertoire::Repertoire before;
        repertoire::Repertoire after;
    };

    void save_now();
    void offer(const Expected<repertoire::Import>& import);

    profile::Profile profile_;
    LibraryHost& library_;
    Notices& notices_;
    profile::Warn warn_;
    Send send_;
    ByColor<std::optional<Change>> unsaved_;
    QTimer pause_;
    ByColor<Latest> surveys_;
    Latest questions_;
    Worker worker_;
};

} // namespace champion::services
