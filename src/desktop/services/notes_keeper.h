// Sees to it that nothing done in Analyse is lost, with no second copy of a game that is saved.
//
// A past game is rewritten in its place at every change. Any other game is written to the draft,
// until the user saves it. A draft that has to make way for another game goes among the past games.
#pragma once

#include "desktop/services/notices.h"
#include "desktop/services/worker.h"
#include "storage/profile/draft_file.h"
#include "storage/profile/game_store.h"

namespace champion::services {

class NotesKeeper {
public:
    /// `writer` is the thread on which `store` may be used.
    NotesKeeper(const profile::Profile& profile, profile::GameStore& store, Worker& writer,
                Notices& notices);
    NotesKeeper(const NotesKeeper&) = delete;
    NotesKeeper& operator=(const NotesKeeper&) = delete;
    ~NotesKeeper() { write_now(); }

    /// The game that was left unsaved the last time, which this now keeps.
    std::optional<profile::Draft> restore();

    /// Another game is opened. `past_id` is its id if it is a past game that may be rewritten.
    void begin(const std::optional<profile::Origin>& origin, std::string past_id);
    void keep(Game game);

    /// The game is now in that file. `is_current` is false if it has been changed again since.
    void note_saved(const profile::Origin& origin, bool is_current);

    bool is_past_game() const { return is_past_game_; }
    bool has_unsaved_changes() const { return unsaved_ != nullptr; }
    const std::optional<profile::Origin>& origin() const { return origin_; }

private:
    void write_soon();
    void write_now();
    void put_away();

    os::Path file_;
    profile::GameStore& store_;
    Worker& writer_;
    Notices& notices_;
    profile::Warn warn_;
    std::string id_ = profile::fresh_game_id();
    std::optional<profile::Origin> origin_;
    bool is_past_game_ = false;
    std::shared_ptr<const Game> unsaved_;

    // Changes that come while one is being written are gathered into the next.
    std::shared_ptr<const Game> unwritten_;
    int writes_under_way_ = 0;
};

} // namespace champion::services
