#include "desktop/help/manual_window.h"
#include "desktop/text/words.h"
#include "desktop/ui/commands/command_table.h"
#include "desktop/ui/commands/table_builder.h"
#include "desktop/ui/dialogs/about.h"
#include "desktop/ui/dialogs/shortcuts_dialog.h"
#include "desktop/ui/learn/learn_panel.h"

namespace champion::ui {

namespace {

void show_manual(const Desk& desk, const QString& page) {
    auto* manual = desk.window.findChild<manual::ManualWindow*>();
    if (manual == nullptr) {
        manual = new manual::ManualWindow(&desk.window);
        QObject::connect(manual, &manual::ManualWindow::lesson_wanted, manual,
                         [&desk, manual](const QString& file) {
                             manual->hide();
                             desk.window.activateWindow();
                             desk.places.open_lesson(
                                 to_qt(guide::lesson_id_of(file.toStdString())));
                         });
    }
    manual->open_page(page);
}

} // namespace

void TableBuilder::help_menu() {
    menu_ = Menu::help;
    add("contents", tr("&Contents"), "F1",
        always([](const Desk& desk) { show_manual(desk, "contents"); }));
    add("help-on-help", tr("&Help on Help"), "Shift+F1",
        always([](const Desk& desk) { show_manual(desk, "help-on-help"); }));
    add("shortcuts", tr("&Keyboard Shortcuts"), "Ctrl+/",
        always([](const Desk& desk) { show_shortcuts(desk.window, command_table(desk)); }));
    separate();
    const auto turns_to = [this](book::Address::Kind page) {
        return unless_setting_up([page](const Desk& desk) {
            desk.places.go_to(Places::Name::learn);
            desk.places.learn().follow({page});
        });
    };
    add("guide", tr("The &Guide"), {}, turns_to(book::Address::Kind::contents));
    add("search-guide", tr("&Search the Guide"), "F3", unless_setting_up([](const Desk& desk) {
            desk.places.go_to(Places::Name::learn);
            desk.places.learn().start_search();
        }));
    add("glossary", tr("G&lossary"), {}, turns_to(book::Address::Kind::glossary));
    add("openings", tr("Index of &Openings"), {}, turns_to(book::Address::Kind::openings));
    separate();
    for (const Question question : all_questions) {
        add_to(Menu::arbiter, QString("ask-%1").arg(static_cast<int>(question) + 1),
               translated(wording_of(question)), sends(question));
    }
    separate();
    add("about", tr("&About"), {}, always([](const Desk& desk) { show_about(desk.window); }));
}

} // namespace champion::ui
