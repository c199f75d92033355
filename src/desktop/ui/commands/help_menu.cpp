#include "desktop/help/manual_window.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/commands/command_table.h"
#include "desktop/ui/commands/table_builder.h"
#include "desktop/ui/dialogs/about.h"
#include "desktop/ui/dialogs/shortcuts_dialog.h"
#include "desktop/ui/learn/learn_panel.h"

namespace champion::ui {

namespace {

void show_manual(const CommandContext& context, const QString& page) {
    auto* manual = context.window.findChild<help::ManualWindow*>();
    if (manual == nullptr) {
        manual = new help::ManualWindow(&context.window);
        QObject::connect(manual, &help::ManualWindow::lesson_wanted, manual,
                         [&context, manual](const QString& file) {
                             manual->hide();
                             context.window.activateWindow();
                             context.places.open_lesson(
                                 to_qt(lessons::lesson_id_of(file.toStdString())));
                         });
    }
    manual->open_page(page);
}

} // namespace

void TableBuilder::help_menu() {
    menu_ = Menu::help;
    add("contents", tr("&Contents"), "F1",
        always([](const CommandContext& context) { show_manual(context, "contents"); }));
    add("help-on-help", tr("&Help on Help"), "Shift+F1",
        always([](const CommandContext& context) { show_manual(context, "help-on-help"); }));
    add("shortcuts", tr("&Keyboard Shortcuts"), "Ctrl+/", always([](const CommandContext& context) {
            show_shortcuts(context.window, command_table(context));
        }));
    separate();
    const auto turns_to = [this](pages::Address::Kind page) {
        return leaves_place([page](const CommandContext& context) {
            context.places.open_guide();
            context.places.learn().follow({page});
        });
    };
    add("guide", tr("The &Guide"), {}, turns_to(pages::Address::Kind::contents));
    add("search-guide", tr("&Search the Guide"), "F3",
        leaves_place([](const CommandContext& context) {
            context.places.open_guide();
            context.places.learn().start_search();
        }));
    add("glossary", tr("G&lossary"), {}, turns_to(pages::Address::Kind::glossary));
    add("openings", tr("Index of &Openings"), {}, turns_to(pages::Address::Kind::openings));
    separate();
    for (const Question question : all_questions) {
        add_to(Menu::arbiter, QString("ask-%1").arg(static_cast<int>(question) + 1),
               translated(wording_of(question)), sends(question));
    }
    separate();
    add("about", tr("&About"), {},
        always([](const CommandContext& context) { show_about(context.window); }));
}

} // namespace champion::ui
