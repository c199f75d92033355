#include "desktop/text/qt_strings.h"
#include "desktop/ui/commands/table_builder.h"
#include "desktop/ui/files/exports.h"
#include "desktop/ui/games/library_dialogs.h"
#include "desktop/ui/play/new_game.h"
#include "desktop/ui/shell/profiles.h"
#include "desktop/ui/shell/restoring.h"
#include "desktop/ui/widgets/controls.h"

#include <QFileInfo>

namespace champion::ui {
namespace {

void import_puzzles(const CommandContext& context) {
    context.files.ask_what_to_read(TableBuilder::tr("Import Puzzles"),
                                   TableBuilder::tr("Puzzles in Lichess's format") +
                                       " (*.csv *.zst *.gz *.bz2 *.xz *.zip)",
                                   [&context](const os::Path& file) {
                                       context.places.open_training(train::Page::puzzles);
                                       context.services.train().import_puzzles(file);
                                   });
}

QString recent_file_label(const CommandContext& context, std::size_t index) {
    const auto& files = context.settings().recent_files;
    if (index >= files.size()) {
        return {};
    }
    const QString name = QFileInfo(path_text(files[index])).fileName();
    return QString("&%1  %2").arg(QString::number(index + 1), without_mnemonics(name));
}

} // namespace

Behaviour TableBuilder::of_place(PlaceCommand command, const QString& elsewhere,
                                 const QString& text) const {
    const Places& places = context_.places;
    const auto own = [&places, command] { return places.current().command(command); };
    Behaviour behaviour{[own] { own()->run(); },
                        [&places, own, elsewhere] {
                            if (own() != nullptr) {
                                return own()->obstacle ? own()->obstacle() : QString();
                            }
                            const QString held = places.current().obstacle_to_leaving();
                            return held.isEmpty() ? elsewhere : held;
                        }};
    if (!text.isEmpty()) {
        behaviour.label = [own, text] {
            return own() != nullptr && own()->label ? own()->label() : text;
        };
    }
    return behaviour;
}

Behaviour TableBuilder::unless_strict(Behaviour behaviour) const {
    behaviour.obstacle = [&context = context_] {
        return context.match().permissions().is_strict()
                   ? tr("Finish the tournament game first.")
                   : context.places.current().obstacle_to_leaving();
    };
    return behaviour;
}

Behaviour TableBuilder::leafs(int direction) const {
    return {[&context = context_, direction] { context.opener.open_neighbour(direction); },
            [&context = context_, direction] {
                return context.opener.has_neighbour(direction)
                           ? context.places.current().obstacle_to_leaving()
                           : tr("The list in Games has no such game.");
            }};
}

void TableBuilder::place_rows() {
    menu_ = Menu::go;
    add("play", tr("P&lay"), "F5", goes_to(Places::Name::play));
    add("learn", tr("L&earn"), "F6", goes_to(Places::Name::learn));
    add("train", tr("&Train"), "F8", unless_strict(goes_to(Places::Name::train)));
    add("analyse", tr("Anal&yse"), "F7", unless_strict(goes_to(Places::Name::analyse)));
    add("games", tr("&Games"), "Ctrl+M", goes_to(Places::Name::games));
    separate();
    add("back-to-guide", tr("The G&uide"), "Shift+F6",
        leaves_place([](const CommandContext& context) { context.places.open_guide(); }));
    add("review", tr("Re&view the Game in Play"), {},
        unless_strict(
            always([](const CommandContext& context) { context.places.review_game_in_play(); })));
    separate();
    add("next-game", tr("&Next Game in the List"), "Ctrl+PgDown", leafs(1));
    add("previous-game", tr("&Previous Game in the List"), "Ctrl+PgUp", leafs(-1));
}

void TableBuilder::profile_rows() {
    using profile::ProfileId;
    menu_ = Menu::profile;
    services::ProfileKeeper& profiles = context_.services.profiles;
    for (std::size_t index = 0; index < profile::ProfileList::most_profiles; ++index) {
        const auto id = [&profiles, index] {
            const auto& names = profiles.list().names;
            return index < names.size()
                       ? std::optional(
                             std::next(names.begin(), static_cast<std::ptrdiff_t>(index))->first)
                       : std::nullopt;
        };
        Behaviour choice = leaves_place(
            [&profiles, id](const CommandContext&) { profiles.switch_to(id().value()); });
        choice.checked = [&profiles, id] { return id() == profiles.current(); };
        choice.is_choice = true;
        choice.label = [&profiles, id] {
            return id() ? without_mnemonics(translated(profiles.name_of(*id()))) : QString();
        };
        add(QString("profile-%1").arg(index + 1), {}, {}, choice);
    }
    separate();
    add("add-profile", tr("&Add a Profile…"), {},
        {always(ask_for_new_profile).run, [&profiles] {
             return profiles.list().names.size() < profile::ProfileList::most_profiles
                        ? QString()
                        : tr("There is no room for another.");
         }});
    add("rename-profile", tr("Re&name This Profile…"), {}, always(ask_for_profile_name));
    add("remove-profile", tr("&Remove This Profile…"), {},
        {always(ask_to_remove_profile).run, [&profiles] {
             return profiles.current() == ProfileId::first
                        ? tr("The first profile cannot be removed.")
                        : QString();
         }});
}

void TableBuilder::library_rows() {
    const auto add_row = [this](const char* id, const QString& text, const char* keys,
                                void (*action)(const CommandContext&)) {
        rows_.push_back({Menu::library, id, text, keys, leaves_place(action)});
    };
    add_row("import-games", tr("&Import Games…"), "Ctrl+Shift+O", show_import_dialog);
    add_row("download-games", tr("&Download My Games…"), "", show_download_dialog);
    add_row("my-names", tr("My &Names…"), "", show_names_dialog);
    add_to(Menu::library, "import-puzzles", tr("Import &Puzzles…"),
           unless_strict(always(import_puzzles)));
    add_row("back-up", tr("&Back Up Everything…"), "", show_backup_dialog);
    add_row("restore", tr("&Restore a Backup…"), "", ask_to_restore);
}

void TableBuilder::game_menu() {
    const auto on_files = [this](void (GameOpener::*action)()) {
        return leaves_place(
            [action](const CommandContext& context) { (context.opener.*action)(); });
    };
    const QString no_game = tr("No game is showing. Go to Play or Analyse.");
    menu_ = Menu::game;
    add("new", tr("&New…"), "Ctrl+N", leaves_place(offer_new_game));
    add("enter-game", tr("Enter a Game"), "Ctrl+Shift+N",
        unless_strict(always(
            [](const CommandContext& context) { context.places.analyse_from(Position()); })));
    add("set-up", tr("Set &Up Position…"), "Ctrl+U", of_place(PlaceCommand::set_up, no_game));
    add("open", tr("&Open…"), "Ctrl+O", on_files(&GameOpener::open_dialog));
    for (std::size_t i = 0; i < Settings::most_recent_files; ++i) {
        Behaviour recent = leaves_place([i](const CommandContext& context) {
            context.opener.open(
                {services::GameSource::Kind::file, context.settings().recent_files.at(i)});
        });
        recent.label = [&context = context_, i] { return recent_file_label(context, i); };
        add_to(Menu::recent, QString("recent-%1").arg(i + 1), {}, recent);
    }
    rows_.push_back({Menu::recent});
    add_to(Menu::recent, "encoding", tr("Reopen with Enco&ding…"),
           {on_files(&GameOpener::reopen_with_encoding).run, [&context = context_] {
                return context.opener.has_opened_a_file()
                           ? context.places.current().obstacle_to_leaving()
                           : tr("No file has been opened.");
            }});
    library_rows();
    separate();
    const QString not_in_analyse = tr("Go to Analyse first.");
    add("details", tr("Details…"), "Ctrl+Shift+T", of_place(PlaceCommand::details, not_in_analyse));
    add("save", tr("&Save"), "Ctrl+S", of_place(PlaceCommand::save, no_game));
    add("save-as", tr("Save &As…"), "Ctrl+Shift+S", of_place(PlaceCommand::save_as, no_game));
    add("print", tr("&Print…"), "Ctrl+P", of_place(PlaceCommand::print, no_game, tr("&Print…")));
    const auto share = [this](const char* id, const QString& text, const char* keys,
                              Behaviour behaviour) {
        rows_.push_back({Menu::share, id, text, keys, std::move(behaviour)});
    };
    share("export-pdf", tr("&Export Score Sheet as PDF…"), "Ctrl+E",
          of_place(PlaceCommand::export_pdf, no_game, tr("&Export Score Sheet as PDF…")));
    share("export-review", tr("Export with the &Coach's Notes…"), "",
          of_place(PlaceCommand::export_review, not_in_analyse));
    share("export-png", tr("Export &Board as PNG…"), "Ctrl+Shift+E", always(export_board));
    share("copy-picture", tr("Copy Board as &Picture"), "", always(copy_picture));
    menu_ = Menu::clipboard;
    add("copy-game", tr("&Copy Game"), "Ctrl+C", of_place(PlaceCommand::copy_game, no_game));
    add("copy-position", tr("Copy Pos&ition"), "Ctrl+Shift+C",
        leaves_place([](const CommandContext& context) {
            copy_position(context, context.places.current().view().line->position());
        }));
    add("paste", tr("Pas&te"), "Ctrl+V", on_files(&GameOpener::paste));
    menu_ = Menu::game;
    separate();
    place_rows();
    profile_rows();
    menu_ = Menu::game;
    add("exit", tr("E&xit"), "Ctrl+Q",
        always([](const CommandContext& context) { context.window.close(); }));
}

} // namespace champion::ui
