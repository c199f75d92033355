#include "desktop/ui/train/repertoire_menu.h"

#include "chess/rules/names.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/train/openings_page.h"

#include <QMenu>

namespace champion::ui {
namespace {

train::event::AddLines lines_of(const lessons::Lesson& lesson, Color side) {
    train::event::AddLines more{
        repertoire::Repertoire(side),
        phrase("Repertoire", "They are the main lines of “%1”.").with(lesson.title)};
    for (const lessons::MainLine& main_line : lesson.main_lines) {
        Line line;
        for (const Move move : main_line.moves) {
            line.play(move);
        }
        more.lines.add(line);
    }
    return more;
}

} // namespace

QMenu* repertoire_menu(const CommandContext& context) {
    services::TrainHost& host = context.services.train();
    services::RepertoireKeeper& keeper = host.repertoires();
    const Color side = host.trainer().side();
    auto* menu = new QMenu(&context.window);
    menu->setAttribute(Qt::WA_DeleteOnClose);

    menu->addAction(OpeningsPage::tr("Add What I Usually Play"),
                    [&keeper, side] { keeper.take_from_games(side); });
    QMenu* guide = menu->addMenu(OpeningsPage::tr("Add from the Guide"));
    guide->setStyleSheet("QMenu { menu-scrollable: 1; }");
    for (const lessons::Lesson& lesson : lessons::the_guide().lessons) {
        if (!lesson.main_lines.empty()) {
            guide->addAction(without_mnemonics(to_qt(lesson.title)),
                             [&host, &lesson, side] { host.send(lines_of(lesson, side)); });
        }
    }
    menu->addAction(OpeningsPage::tr("Add a PGN File or Lichess Study…"),
                    [&context, &keeper, side] {
                        context.files.ask_what_to_read(
                            OpeningsPage::tr("Add to the Repertoire"), game_file_filter(),
                            [&keeper, side](const os::Path& file) { keeper.import(file, side); });
                    });
    if (host.trainer().context().repertoires[side].is_empty()) {
        return menu;
    }
    menu->addSeparator();
    menu->addAction(OpeningsPage::tr("Look for Unsound Moves"),
                    [&host] { host.send(train::event::Audit{}); });
    menu->addAction(OpeningsPage::tr("Export as PGN…"), [&context, &host, side] {
        context.files.ask_where_to_write(
            OpeningsPage::tr("Export the Repertoire"), OpeningsPage::tr("Games"),
            OpeningsPage::tr("Repertoire for %1").arg(translated(name_of(side))) + ".pgn",
            [&host, side](const os::Path& file) {
                host.repertoires().export_to(file, host.trainer().context().repertoires[side]);
            });
    });
    return menu;
}

} // namespace champion::ui
