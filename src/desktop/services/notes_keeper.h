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
    /// The game as its file has it. If it is changed back to this, there is nothing to save.
    void compare_with(Game saved) { saved_ = std::move(saved); }
    void keep(Game game);

    /// A past game as the user has annotated it, if `game` is that game without the notes.
    const Game* notes_on(const std::string& id, const Game& game) const;

    /// For a past game that is offered at launch, before anything has been saved.
    void look_up_notes_on(const std::string& id);

    /// The game is now in that file, though it may have been changed again since.
    void note_saved(const profile::Origin& origin, const Game& saved, Game now);

    /// Empty unless it is a past game.
    std::string past_id() const { return is_past_game_ ? id_ : ""; }
    bool has_unsaved_changes() const { return unsaved_ != nullptr; }
    const std::optional<profile::Origin>& origin() const { return origin_; }

private:
    void write_soon();
    void write_now();
    void forget_unsaved();
    void put_away();

    os::Path file_;
    profile::GameStore& store_;
    Worker& writer_;
    Notices& notices_;
    profile::Warn warn_;
    std::string id_ = profile::fresh_game_id();
    std::optional<profile::Origin> origin_;
    bool is_past_game_ = false;
    std::optional<Game> saved_;
    std::shared_ptr<const Game> unsaved_;
    std::map<std::string, std::shared_ptr<const Game>> annotated_; // Past games, by id.

    // Changes that come while one is being written are gathered into the next.
    std::shared_ptr<const Game> unwritten_;
    int writes_under_way_ = 0;
};

} // namespace champion::services
