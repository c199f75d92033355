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
        notes.note_saved(origin, saved, host.board().notebook().fair_copy());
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
    is_from_play_ = false;
    take_up(game, origin, origin ? "" : game.id);
}

void AnalyseDocument::open_from_play(GameRef game, const std::optional<Origin>& origin) {
    const analyse::Notebook& notebook = host_.board().notebook();
    if (std::exchange(is_from_play_, true) && host_.board().holds(game)) {
        const bool has_ended =
            notebook.game().result == Result::unfinished && game.game.result != Result::unfinished;
        if (!has_ended) {
            return;
        }
        if (notebook.allows(analyse::edit::Command::undo)) {
            host_.send(
                analyse::Edit(analyse::edit::Details{notebook.game().tags, game.game.result}));
            return;
        }
    }
    // A finished game is among the past games already. One in progress is copied.
    const bool is_past_game = !origin && !game.id.empty() && game.game.result != Result::unfinished;
    if (!origin && !is_past_game) {
        drop_match_tags(game.game.tags);
    }
    if (game.is_users) {
        set_users_side(game.game.tags, game.seen_by);
    }
    take_up(game, origin, is_past_game ? game.id : "");
}

void AnalyseDocument::take_up(GameRef game, const std::optional<Origin>& origin,
                              const std::string& past_id) {
    if (const Game* annotated = notes_.notes_on(past_id, game.game)) {
        game.game = *annotated;
        game.last_played = annotated->tree.end_of_line();
    }
    notes_.begin(origin, past_id);
    document_.renew(origin);
    host_.send(analyse::event::Open{game});
    notes_.compare_with(host_.board().notebook().fair_copy());
}

void AnalyseDocument::resume(const profile::Draft& draft, std::string_view users_name) {
    GameRef game{draft.game, draft.game.tree.end_of_line()};
    choose_viewpoint(game, users_name);
    document_.renew(draft.origin);
    host_.send(analyse::event::Open{game});
}

} // namespace champion::ui
