#include "ui/commands/exports.h"
#include "ui/commands/new_game.h"
#include "ui/commands/table_builder.h"
#include "ui/learn/learn_panel.h"
#include "words/words.h"

#include <QFileInfo>

namespace champion::ui {
namespace {

void import_puzzles(const Desk& desk) {
    desk.files.ask_what_to_read(TableBuilder::tr("Import Puzzles"),
                                TableBuilder::tr("Puzzles in Lichess's format") + " (*.csv *.zst)",
                                [&desk](const os::Path& file) {
                                    desk.places.open_review(study::Page::puzzles);
                                    desk.services.study().import_puzzles(file);
                                });
}

QString recent_file_label(const Desk& desk, std::size_t index) {
    const auto& files = desk.settings().recent_files;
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
    const auto is_learning = [&desk = desk_] { return desk.places.name() == Places::Name::learn; };
    return {.run =
                [&desk = desk_, is_learning] {
                    const auto otherwise = desk.is_reviewing() ? print_review : print_score_sheet;
                    (is_learning() ? print_chapter : otherwise)(desk);
                },
            .enabled =
                [&desk = desk_, is_learning] {
                    return is_learning()
                               ? desk.places.learn().chapter().has_value()
                               : desk.places.name() == Places::Name::play || desk.is_reviewing();
                },
            .label =
                [&desk = desk_, is_learning] {
                    if (is_learning()) {
                        return tr("&Print Chapter…");
                    }
                    return desk.is_reviewing() ? tr("&Print Review…") : tr("&Print Move History…");
                }};
}

void TableBuilder::place_rows() {
    const auto may_review = [&desk = desk_] {
        return desk.places.name() != Places::Name::editor && !desk.match().is_strict();
    };
    const auto opens = [&](study::Page page) {
        return Behaviour{[&desk = desk_, page] { desk.places.open_review(page); }, may_review};
    };
    add("play", tr("P&lay"), "F5", goes_to(Places::Name::play));
    add("learn", tr("Learn"), "F6", goes_to(Places::Name::learn));
    Behaviour review = goes_to(Places::Name::review);
    review.enabled = may_review;
    add("review", tr("Re&view"), "F7", review);
    add("puzzles", tr("Pu&zzles"), "F8", opens(study::Page::puzzles));
    add("import-puzzles", tr("I&mport Puzzles…"), {}, {always(import_puzzles).run, may_review});
}

void TableBuilder::game_menu() {
    const auto on_files = [this](void (GameFiles::*action)()) {
        return unless_setting_up([action](const Desk& desk) { (desk.files.*action)(); });
    };
    menu_ = Menu::game;
    add("new", tr("&New…"), "Ctrl+N", unless_setting_up(offer_new_game));
    add("open", tr("&Open…"), "Ctrl+O", on_files(&GameFiles::open_dialog));
    for (std::size_t i = 0; i < GameFiles::most_recent_files; ++i) {
        Behaviour recent = unless_setting_up([i](const Desk& desk) {
            desk.files.open({platform::Shelf::Kind::file, desk.settings().recent_files.at(i)});
        });
        recent.label = [&desk = desk_, i] { return recent_file_label(desk, i); };
        add_to(Menu::recent, QString("recent-%1").arg(i + 1), {}, recent);
    }
    add("my-games", tr("My &Games…"), "Ctrl+M", on_files(&GameFiles::open_past_games));
    separate();
    const auto saves = [this](void (GameFiles::*action)()) {
        return unless_setting_up([action](const Desk& desk) {
            desk.is_reviewing() ? save_review(desk) : (desk.files.*action)();
        });
    };
    add("save", tr("&Save"), "Ctrl+S", saves(&GameFiles::save));
    add("save-as", tr("Save &As…"), "Ctrl+Shift+S", saves(&GameFiles::save_as));
    separate();
    add("print", tr("&Print…"), "Ctrl+P", prints());
    add("export-pdf", tr("&Export Score Sheet as PDF…"), "Ctrl+E", in_play(export_score_sheet));
    add("export-png", tr("Export &Board as PNG…"), "Ctrl+Shift+E", always(export_board));
    separate();
    add("copy-game", tr("&Copy Game"), "Ctrl+C",
        {always(copy_game).run, [&desk = desk_] {
             return desk.places.name() == Places::Name::play || desk.is_reviewing();
         }});
    add("copy-position", tr("Copy Pos&ition"), "Ctrl+Shift+C", unless_setting_up(copy_position));
    add("paste", tr("Pas&te"), "Ctrl+V", on_files(&GameFiles::paste));
    add("set-up", tr("Set &Up Position…"), "Ctrl+U",
        in_play([](const Desk& desk) { desk.places.go_to(Places::Name::editor); }));
    separate();
    place_rows();
    separate();
    add("exit", tr("E&xit"), "Ctrl+Q", always([](const Desk& desk) { desk.window.close(); }));
}

} // namespace champion::ui
