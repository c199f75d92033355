#include "desktop/ui/dialogs/shortcuts_dialog.h"

#include "desktop/ui/commands/command_bar.h"
#include "desktop/ui/widgets/controls.h"

#include <QCoreApplication>
#include <QScrollArea>

namespace champion::ui {
namespace {

class ShortcutSheet : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ShortcutSheet)

public:
    explicit ShortcutSheet(const Commands& commands) {
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(0, 0, 8, 0);
        row->setSpacing(32);
        const auto start_column = [&] {
            grid_ = new QGridLayout;
            grid_->setAlignment(Qt::AlignTop);
            grid_->setHorizontalSpacing(20);
            grid_->setVerticalSpacing(5);
            row->addLayout(grid_);
        };
        start_column();
        add_heading(tr("On the board"));
        add_line(tr("Type a move"), tr("e4, Nf3, then Enter"));
        add_line(tr("Move the cursor"), tr("Arrows, keypad"));
        add_line(tr("Pick up and drop"), tr("Space, keypad 5"));
        add_line(tr("Adjust a piece"), tr("Shift and click"));
        add_line(tr("Press the clock"), tr("Enter"));
        add_line(tr("Cancel"), tr("Escape"));
        add_heading(tr("In Analyse"));
        add_line(tr("Step through the game"), tr("Left, Right, wheel"));
        add_line(tr("Choose a variation"), tr("Up, Down"));
        add_menu(Menu::game, commands);
        add_menu(Menu::board, commands);
        start_column();
        add_menu(Menu::move, commands);
        add_menu(Menu::options, commands);
        add_menu(Menu::help, commands);
    }

    static QString title() { return tr("Keyboard Shortcuts"); }
    static QString close_text() { return tr("Close"); }

private:
    static QString without_marks(QString text) { return text.remove('&').remove(u'…'); }

    void add_menu(Menu menu, const Commands& commands) {
        add_heading(without_marks(CommandBar::title_of(menu)));
        for (const Command& command : commands) {
            if (CommandBar::top_menu_of(command.menu) == menu && !command.keys.isEmpty()) {
                const QKeySequence first = QKeySequence::listFromString(command.keys).front();
                add_line(without_marks(command.text), first.toString(QKeySequence::NativeText));
            }
        }
    }

    void add_heading(const QString& text) {
        grid_->addWidget(caption_label(text), grid_->rowCount(), 0, 1, 2);
    }

    void add_line(const QString& action, const QString& keys) {
        const int row = grid_->rowCount();
        int column = 0;
        for (QLabel* label : {plain_label(action), plain_label(keys, Type::small)}) {
            label->setWordWrap(false);
            grid_->addWidget(label, row, column++);
        }
    }

    QGridLayout* grid_ = nullptr;
};

} // namespace

void show_shortcuts(QWidget& window, const Commands& commands) {
    auto* dialog = new QDialog(&window);
    auto* sheet = new ShortcutSheet(commands);
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidget(sheet);
    lay_out_dialog(*dialog, ShortcutSheet::title())->addWidget(scroller);
    add_dialog_buttons(*dialog, ShortcutSheet::close_text(), false);
    dialog->resize((sheet->sizeHint() + QSize(72, 136)).boundedTo(window.size()));
    dialog->open();
}

} // namespace champion::ui
