// Which game Analyse holds, and which file it belongs to.
#pragma once

#include "desktop/services/analyse_host.h"
#include "desktop/services/notes_keeper.h"
#include "desktop/ui/files/document.h"

namespace champion::ui {

class AnalyseDocument {
public:
    AnalyseDocument(services::AnalyseHost& host, services::NotesKeeper& notes, Document& document);

    /// Save writes the game back to `origin`. With none, a past game is rewritten at each change.
    void open(const GameRef& game, const std::optional<Origin>& origin);

    /// For the game that Play holds, whose own copy is never changed from here. If it is open
    /// already, it stays as it is.
    void open_from_play(GameRef game, const std::optional<Origin>& origin);

    /// Takes up the game that the keeper has restored.
    void resume(const profile::Draft& draft, std::string_view users_name);

    /// It has changes that its file lacks.
    bool awaits_saving() const { return notes_.has_unsaved_changes() && notes_.origin(); }

private:
    void take_up(GameRef game, const std::optional<Origin>& origin, const std::string& past_id);

    services::AnalyseHost& host_;
    services::NotesKeeper& notes_;
    Document& document_;
    bool is_from_play_ = false;
};

} // namespace champion::ui
