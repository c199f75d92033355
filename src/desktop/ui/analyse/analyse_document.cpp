#include "desktop/ui/analyse/analyse_document.h"

namespace champion::ui {
namespace {

bool is_same_place(const Origin& one, const Origin& other) {
    std::error_code unknown;
    return one.identity && one.identity == other.identity &&
           std::filesystem::equivalent(one.file, other.file, unknown);
}

} // namespace

AnalyseDocument::AnalyseDocument(services::AnalyseHost& host, services::NotesKeeper& notes,
                                 Document& document)
    : host_(host), notes_(notes), document_(document) {
    document.game = [&host] { return host.board().notebook().fair_copy(); };
    document.has_been_replayed = [] { return false; };
    document.on_saved = [&host, &notes](const Origin& origin, const Game& saved) {
        const Game now = host.board().notebook().fair_copy();
        notes.note_saved(origin, now.tree == saved.tree && now.tags == saved.tags &&
                                     now.result == saved.result);
    };
}

void AnalyseDocument::open(const GameRef& game, const std::optional<Origin>& origin) {
    if (origin && awaits_saving() && is_same_place(*origin, *notes_.origin())) {
        host_.send(input::LookAt{host_.board().notebook().last_played()});
        host_.send(input::Notify{notice(
            phrase("Analyse", "Not saved yet"),
            phrase("Analyse", "Your changes to this game are still here. Ctrl+S saves them."))});
        return;
    }
    holds_copy_ = false;
    notes_.begin(origin, origin ? "" : game.id);
    document_.renew(origin);
    host_.send(analyse::event::Open{game});
}

void AnalyseDocument::open_copy(GameRef game) {
    drop_match_tags(game.game.tags);
    if (game.is_users) {
        set_users_side(game.game.tags, game.seen_by);
    }
    const analyse::Notebook& notebook = host_.board().notebook();
    if (!holds_copy_ || !host_.board().holds(game)) {
        holds_copy_ = true;
        notes_.begin(std::nullopt, "");
        document_.renew(std::nullopt);
        host_.send(analyse::event::Open{game});
    } else if (notebook.game().result == Result::unfinished &&
               game.game.result != Result::unfinished) { // It has ended since.
        if (notebook.allows(analyse::edit::Command::undo)) {
            host_.send(
                analyse::Edit(analyse::edit::Details{notebook.game().tags, game.game.result}));
        } else {
            host_.send(analyse::event::Open{game});
        }
    }
}

void AnalyseDocument::resume(const profile::Draft& draft, std::string_view users_name) {
    GameRef game{draft.game, draft.game.tree.end_of_line()};
    choose_viewpoint(game, users_name);
    document_.renew(draft.origin);
    host_.send(analyse::event::Open{game});
}

} // namespace champion::ui
