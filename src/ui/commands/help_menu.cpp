#include "platform/words.h"
#include "ui/commands/command_table.h"
#include "ui/commands/table_builder.h"
#include "ui/dialogs/about.h"
#include "ui/dialogs/shortcuts_dialog.h"

namespace champion::ui {

void TableBuilder::help_menu() {
    menu_ = Menu::help;
    add("contents", tr("&Contents"), "F1",
        always([](const Desk& desk) { show_manual(desk.window, "contents"); }));
    add("help-on-help", tr("&Help on Help"), "Shift+F1",
        always([](const Desk& desk) { show_manual(desk.window, "help-on-help"); }));
    add("shortcuts", tr("&Keyboard Shortcuts"), "Ctrl+/",
        always([](const Desk& desk) { show_shortcuts(desk.window, command_table(desk)); }));
    separate();
    for (const Question question : all_questions) {
        add_to(Menu::arbiter, QString("ask-%1").arg(static_cast<int>(question) + 1),
               platform::translated(wording_of(question)), sends(question));
    }
    separate();
    add("about", tr("&About"), {}, always([](const Desk& desk) { show_about(desk.window); }));
}

} // namespace champion::ui
