#include "platform/words.h"
#include "ui/commands/exports.h"
#include "ui/commands/new_game.h"
#include "ui/commands/table_builder.h"
#include "ui/learn/learn_panel.h"

#include <QFileInfo>

namespace champion::ui {
namespace {

QString recent_file_label(const Desk& desk, std::size_t index) {
    const auto& files = desk.settings().recent_files;
    if (index >= files.size()) {
        return {};
    }
    QString name = QFileInfo(platform::path_text(files[index])).fileName();
    return QString("&%1  %2").arg(QString::number(index + 1),
                                  name.replace("&", "&&").replace('\t', ' '));
}

} // namespace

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
    add("save", tr("&Save"), "Ctrl+S", on_files(&GameFiles::save));
    add("save-as", tr("Save &As…"), "Ctrl+Shift+S", on_files(&GameFiles::save_as));
    separate();
    const auto is_learning = [&desk = desk_] { return desk.places.name() == Places::Name::learn; };
    add("print", tr("&Print Move History…"), "Ctrl+P",
        {.run = [&desk = desk_,
                 is_learning] { (is_learning() ? print_chapter : print_score_sheet)(desk); },
         .enabled =
             [&desk = desk_, is_learning] {
                 return is_learning() ? desk.places.learn().chapter().has_value()
                                      : desk.places.name() == Places::Name::play;
             },
         .label =
             [is_learning] {
                 return is_learning() ? tr("&Print Chapter…") : tr("&Print Move History…");
             }});
    add("export-pdf", tr("&Export Score Sheet as PDF…"), "Ctrl+E", in_play(export_score_sheet));
    add("export-png", tr("Export &Board as PNG…"), "Ctrl+Shift+E", always(export_board));
    separate();
    add("copy-game", tr("&Copy Game"), "Ctrl+C", in_play(copy_game));
    add("copy-position", tr("Copy Pos&ition"), "Ctrl+Shift+C", unless_setting_up(copy_position));
    add("paste", tr("Pas&te"), "Ctrl+V", on_files(&GameFiles::paste));
    add("set-up", tr("Set &Up Position…"), "Ctrl+U",
        in_play([](const Desk& desk) { desk.places.go_to(Places::Name::editor); }));
    separate();
    add("play", tr("P&lay"), "F5", goes_to(Places::Name::play));
    add("learn", tr("Learn"), "F6", goes_to(Places::Name::learn));
    separate();
    add("exit", tr("E&xit"), "Ctrl+Q", always([](const Desk& desk) { desk.window.close(); }));
}

} // namespace champion::ui
