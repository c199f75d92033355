#include "desktop/text/qt_strings.h"
#include "desktop/ui/commands/table_builder.h"
#include "desktop/ui/files/exports.h"
#include "desktop/ui/learn/learn_panel.h"
#include "desktop/ui/play/new_game.h"

#include <QFileInfo>

namespace champion::ui {
namespace {

void import_puzzles(const CommandContext& context) {
    context.files.ask_what_to_read(TableBuilder::tr("Import Puzzles"),
                                   TableBuilder::tr("Puzzles in Lichess's format") +
                                       " (*.csv *.zst *.gz *.bz2 *.xz *.zip)",
                                   [&context](const os::Path& file) {
                                       context.places.open_review(study::Page::puzzles);
                                       context.services.study().import_puzzles(file);
                                   });
}

QString recent_file_label(const CommandContext& context, std::size_t index) {
    const auto& files = context.settings().recent_files;
    if (index >= files.size()) {
        return {};
    }
    QString name = QFileInfo(path_text(files[index])).fileName();
    return QString("&%1  %2").arg(QString::number(index + 1),
                                  name.replace("&", "&&").replace('\t', ' '));
}

} // namespace

/// Whatever the side panel shows.
Behaviour TableBuilder::prints() const {
    const auto is_learning = [&context = context_] {
        return context.places.name() == Places::Name::learn;
    };
    return {
        .run =
            [&context = context_, is_learning] {
                const auto otherwise = context.is_reviewing() ? print_review : print_score_sheet;
                (is_learning() ? print_chapter : otherwise)(context);
            },
        .obstacle =
            [&context = context_, is_learning] {
                if (!is_learning()) {
                    return obstacle_to_showing_game(context);
                }
                return context.places.learn().chapter() ? QString() : tr("Open a lesson first.");
            },
        .label =
            [&context = context_, is_learning] {
                if (is_learning()) {
                    return tr("&Print Chapter…");
                }
                return context.is_reviewing() ? tr("&Print Review…") : tr("&Print Move History…");
            }};
}

void TableBuilder::place_rows() {
    const auto obstacle = [&context = context_] {
        return context.match().is_strict() ? tr("Finish the tournament game first.")
                                           : obstacle_of_editor(context);
    };
    const auto opens = [&](study::Page page) {
        return Behaviour{[&context = context_, page] { context.places.open_review(page); },
                         obstacle};
    };
    add("play", tr("P&lay"), "F5", goes_to(Places::Name::play));
    add("learn", tr("Learn"), "F6", goes_to(Places::Name::learn));
    Behaviour review = goes_to(Places::Name::review);
    review.obstacle = obstacle;
    add("review", tr("Re&view"), "F7", review);
    add("puzzles", tr("Pu&zzles"), "F8", opens(study::Page::puzzles));
    add("import-puzzles", tr("I&mport Puzzles…"), {}, {always(import_puzzles).run, obstacle});
}

void TableBuilder::game_menu() {
    const auto on_files = [this](void (GameOpener::*action)()) {
        return unless_setting_up(
            [action](const CommandContext& context) { (context.opener.*action)(); });
    };
    menu_ = Menu::game;
    add("new", tr("&New…"), "Ctrl+N", unless_setting_up(offer_new_game));
    add("open", tr("&Open…"), "Ctrl+O", on_files(&GameOpener::open_dialog));
    for (std::size_t i = 0; i < Settings::most_recent_files; ++i) {
        Behaviour recent = unless_setting_up([i](const CommandContext& context) {
            context.opener.open(
                {services::GameSource::Kind::file, context.settings().recent_files.at(i)});
        });
        recent.label = [&context = context_, i] { return recent_file_label(context, i); };
        add_to(Menu::recent, QString("recent-%1").arg(i + 1), {}, recent);
    }
    add("encoding", tr("Reopen with Enco&ding…"), {},
        {on_files(&GameOpener::reopen_with_encoding).run, [&context = context_] {
             return context.opener.has_opened_a_file() ? obstacle_of_editor(context)
                                                       : tr("No file has been opened.");
         }});
    add("my-games", tr("My &Games…"), "Ctrl+M", on_files(&GameOpener::open_past_games));
    separate();
    const auto saves = [this](void (GameSaver::*action)()) {
        return unless_setting_up([action](const CommandContext& context) {
            context.is_reviewing() ? save_review(context) : (context.saver.*action)();
        });
    };
    add("save", tr("&Save"), "Ctrl+S", saves(&GameSaver::save));
    add("save-as", tr("Save &As…"), "Ctrl+Shift+S", saves(&GameSaver::save_as));
    separate();
    add("print", tr("&Print…"), "Ctrl+P", prints());
    add("export-pdf", tr("&Export Score Sheet as PDF…"), "Ctrl+E", in_play(export_score_sheet));
    add("export-png", tr("Export &Board as PNG…"), "Ctrl+Shift+E", always(export_board));
    separate();
    add("copy-game", tr("&Copy Game"), "Ctrl+C", {always(copy_game).run, [&context = context_] {
                                                      return obstacle_to_showing_game(context);
                                                  }});
    add("copy-position", tr("Copy Pos&ition"), "Ctrl+Shift+C", unless_setting_up(copy_position));
    add("paste", tr("Pas&te"), "Ctrl+V", on_files(&GameOpener::paste));
    add("set-up", tr("Set &Up Position…"), "Ctrl+U",
        in_play([](const CommandContext& context) { context.places.go_to(Places::Name::editor); }));
    separate();
    place_rows();
    separate();
    add("exit", tr("E&xit"), "Ctrl+Q",
        always([](const CommandContext& context) { context.window.close(); }));
}

} // namespace champion::ui
