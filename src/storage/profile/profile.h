// One person's folders, and where each thing that is kept for them lies. docs/files.md gives the
// paths.
#pragma once

#include "core/os/places.h"

namespace champion::profile {

struct Profile {
    os::Path data;  ///< What the person would miss if it were lost.
    os::Path state; ///< What they were in the middle of.

    os::Path current_game() const { return state / "current.pgn"; }
    os::Path current_game_lock() const { return state / "current.lock"; }
    os::Path draft() const { return state / "draft.pgn"; }
    os::Path library() const { return data / "library"; }
    /// Games as single files, on their way into the library.
    os::Path past_games() const { return data / "games"; }
    /// Where those files are kept once they are in it.
    os::Path moved_games() const { return data / "games-moved"; }
    os::Path progress() const { return data / "progress.json"; }
    os::Path path_progress() const { return data / "path.json"; }
    os::Path practice() const { return data / "practice.json"; }
    os::Path repertoires() const { return data / "repertoires"; }
    os::Path imported_puzzles() const { return data / "puzzles"; }
};

/// The one whose folders these are.
inline Profile profile_in(const os::UserFolders& folders) {
    return {folders.data, folders.state};
}

} // namespace champion::profile
