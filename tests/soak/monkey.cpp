#include "monkey.h"

#include "chess/notation/uci_move.h"
#include "chess/rules/legal_moves.h"
#include "desktop/text/qt_strings.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QLineEdit>
#include <QPrintDialog>
#include <QTest>
#include <QThread>

namespace champion::test {
namespace {

template <typename Kind>
std::vector<Kind*> showing_in(const QWidget& top) {
    std::vector<Kind*> found;
    for (Kind* each : top.findChildren<Kind*>()) {
        if (each->window() == &top && !each->visibleRegion().isEmpty()) {
            found.push_back(each);
        }
    }
    return found;
}

void click_at(QWidget& widget, QPoint at) {
    QWidget& top = *widget.window();
    QTest::mouseClick(top.windowHandle(), Qt::LeftButton, {}, widget.mapTo(&top, at));
}

/// QTest::keyClick sends the modifiers as keys of their own, even to a window that has since gone.
void tap(const QWidget& top, Qt::Key key, Qt::KeyboardModifiers modifiers) {
    const QPointer<QWindow> window = top.windowHandle();
    const char letter = QTest::keyToAscii(key);
    const QString text = letter == 0 ? QString() : QString(QChar::fromLatin1(letter));
    for (const bool is_press : {true, false}) {
        if (window) {
            QTest::simulateEvent(window, is_press, key, modifiers, text, false);
        }
    }
}

} // namespace

Monkey::Monkey(ui::MainWindow& window, std::filesystem::path files, std::uint64_t seed)
    : window_(window), files_(std::move(files)), random_(seed) {
    QObject::connect(&rescue_, &QTimer::timeout, [this] { escape_nested_loop(); });
    rescue_.start(50ms);
}

std::string_view Monkey::act() {
    struct Deed {
        std::string_view name;
        void (Monkey::*carry_out)();
    };
    static constexpr auto deeds = std::to_array<Deed>({{"move", &Monkey::play_move},
                                                       {"click", &Monkey::click},
                                                       {"button", &Monkey::press_button},
                                                       {"key", &Monkey::press_key},
                                                       {"drag", &Monkey::drag},
                                                       {"menu", &Monkey::open_menu},
                                                       {"shortcut", &Monkey::press_shortcut},
                                                       {"chord", &Monkey::press_standard_key},
                                                       {"wheel", &Monkey::turn_wheel},
                                                       {"words", &Monkey::type_words},
                                                       {"resize", &Monkey::resize}});
    static constexpr std::array<double, deeds.size()> weights{35, 20, 12, 10, 5,  5,
                                                              6,  6,  3,  3,  0.5};

    window_.show(); // It may have chosen Exit.
    QWidget& front = top();
    const bool is_dangerous = front.inherits("QFileDialog") || front.inherits("QPrintDialog");
    if (is_dangerous || qobject_cast<QMenu*>(&front) ||
        (&front != &window_ && random_.chance(0.1))) {
        answer(front);
        return "answer";
    }
    if (!front.isActiveWindow()) {
        front.activateWindow(); // There is no window manager to do it.
    }
    const Deed& deed = deeds.at(random_.weighted(weights));
    (this->*deed.carry_out)();
    return deed.name;
}

void Monkey::close_all_but_the_window() {
    while (&top() != &window_) {
        top().close();
        QTest::qWait(50);
    }
}

QWidget& Monkey::top() const {
    for (QWidget* each : {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
        if (each) {
            return *each;
        }
    }
    for (QWidget* each : window_.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (each->isWindow() && each->isVisible() && each->windowType() != Qt::ToolTip) {
            return *each;
        }
    }
    return window_;
}

/// A point of a widget, so that small ones are hit as often as large.
QPoint Monkey::somewhere() {
    QWidget& front = top();
    const auto widgets = showing_in<QWidget>(front);
    const QWidget& widget = widgets.empty() ? front : *random_.pick(widgets);
    const QPointF within(widget.width() * random_.fraction(), widget.height() * random_.fraction());
    return widget.mapTo(&front, within.toPoint());
}

void Monkey::click() {
    QWindow* window = top().windowHandle();
    const QPoint at = somewhere();
    QTest::mouseClick(window, random_.chance(0.1) ? Qt::RightButton : Qt::LeftButton, {}, at);
}

void Monkey::press_button() {
    if (const auto buttons = showing_in<QAbstractButton>(top()); !buttons.empty()) {
        QAbstractButton& button = *random_.pick(buttons);
        click_at(button, {8, button.height() / 2});
    }
}

void Monkey::drag() {
    const QPointer<QWindow> window = top().windowHandle();
    const auto button = random_.pick(std::array{Qt::LeftButton, Qt::RightButton, Qt::MiddleButton});
    const QPoint from = somewhere();
    const QPoint to = somewhere();
    QTest::mousePress(window, button, {}, from);
    if (window) {
        QTest::mouseMove(window, (from + to) / 2);
    }
    if (window) {
        QTest::mouseRelease(window, button, {}, to);
    }
}

void Monkey::turn_wheel() {
    const QPoint at = somewhere();
    const QPoint turn(0, random_.pick(std::array{-600, -120, 120, 600}));
    QWheelEvent event(at, top().mapToGlobal(at), {}, turn, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(top().windowHandle(), &event);
}

void Monkey::press_key() {
    static constexpr std::array keys{
        Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,        Qt::Key_Down,    Qt::Key_Return,
        Qt::Key_Space,  Qt::Key_Escape, Qt::Key_Tab,       Qt::Key_Home,    Qt::Key_End,
        Qt::Key_PageUp, Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_PageDown};
    const Qt::Key key = random_.pick(keys);
    tap(top(), key, random_.chance(0.1) ? Qt::ShiftModifier : Qt::NoModifier);
}

void Monkey::press_shortcut() {
    QList<QKeySequence> shortcuts;
    for (const QAction* action : window_.findChildren<QAction*>()) {
        shortcuts += action->shortcuts();
    }
    // The keys of the places, so that it stays in none for too long.
    const QKeySequence keys =
        random_.chance(0.25)
            ? QKeySequence(random_.pick(std::array{"F5", "F6", "Shift+F6", "F7", "F8", "Ctrl+M"}))
            : shortcuts.at(static_cast<qsizetype>(random_.below(shortcuts.size())));
    tap(top(), keys[0].key(), keys[0].keyboardModifiers());
}

/// With the focus anywhere, an empty list included.
void Monkey::press_standard_key() {
    using Key = QKeySequence;
    static constexpr std::array keys{Key::Copy,
                                     Key::Cut,
                                     Key::Paste,
                                     Key::SelectAll,
                                     Key::Undo,
                                     Key::Redo,
                                     Key::Find,
                                     Key::Delete,
                                     Key::MoveToEndOfDocument,
                                     Key::SelectNextLine,
                                     Key::SelectStartOfDocument};
    const auto lists = showing_in<QAbstractItemView>(top());
    const auto widgets = showing_in<QWidget>(top());
    if (&top() != &window_ && !widgets.empty()) {
        (!lists.empty() && random_.chance(0.5) ? random_.pick(lists) : random_.pick(widgets))
            ->setFocus();
    }
    const QKeyCombination key = QKeySequence(random_.pick(keys))[0];
    tap(top(), key.key(), key.keyboardModifiers());
}

void Monkey::type(const QString& text) {
    for (const QChar letter : text) {
        if (!qobject_cast<QFileDialog*>(&top())) {
            QTest::keyClick(top().windowHandle(), letter.toLatin1());
        }
    }
}

void Monkey::type_words() {
    type(random_.pick(std::array{"e4", "Nf3", "O-O", "e8=K", "fork", "<b>&amp;", "%1%n", "\"]{",
                                 "99999999999", "rook ending"}));
}

void Monkey::open_menu() {
    if (&top() == &window_) {
        QMenuBar& bar = window_.commands();
        const auto menus = bar.actions();
        QAction* menu = menus.at(static_cast<qsizetype>(random_.below(menus.size())));
        click_at(bar, bar.actionGeometry(menu).center());
    }
}

void Monkey::play_move() {
    const auto line = window_.places().current().view().line;
    if (&top() != &window_ || !line || legal_moves(line->position()).empty()) {
        click();
        return;
    }
    const Move move = random_.pick(legal_moves(line->position()));
    ui::BoardWidget& board = window_.board();
    if (random_.chance(0.5)) {
        click_at(board, board.centre_of(move.from()).toPoint());
        click_at(board, board.centre_of(move.to()).toPoint());
    } else if (ui::MoveBox* box = window_.places().current().move_box()) {
        box->clear();
        board.setFocus();
        type(to_qt(to_uci(move)));
        QTest::keyClick(window_.windowHandle(), Qt::Key_Return);
    }
}

void Monkey::resize() {
    window_.resize(700 + static_cast<int>(random_.below(600)),
                   500 + static_cast<int>(random_.below(300)));
}

void Monkey::answer(QWidget& top) {
    if (auto* menu = qobject_cast<QMenu*>(&top)) {
        answer_menu(*menu);
    } else if (auto* chooser = qobject_cast<QFileDialog*>(&top)) {
        answer_chooser(*chooser);
    } else if (qobject_cast<QPrintDialog*>(&top) || random_.chance(0.5)) {
        top.close();
    } else {
        QTest::keyClick(top.windowHandle(), Qt::Key_Return);
    }
}

void Monkey::answer_menu(QMenu& menu) {
    const auto actions = menu.actions();
    if (actions.empty() || random_.chance(0.1)) {
        menu.close();
        return;
    }
    QAction* action = actions.at(static_cast<qsizetype>(random_.below(actions.size())));
    menu.setActiveAction(action);
    QTest::keyClick(&menu, Qt::Key_Return);
}

void Monkey::answer_chooser(QFileDialog& chooser) {
    const char* name = random_.pick(
        std::array{"one.pgn", "many.pgn", "faulty.pgn", "a.png", "a.pdf", "puzzles.csv"});
    chooser.setOption(QFileDialog::DontConfirmOverwrite);
    chooser.findChild<QLineEdit*>("fileNameEdit")->setText(path_text(files_ / name));
    const bool can_be_chosen =
        chooser.acceptMode() == QFileDialog::AcceptSave || std::filesystem::exists(files_ / name);
    QDialog& dialog = chooser;
    if (can_be_chosen && random_.chance(0.8)) {
        dialog.accept();
    } else {
        dialog.reject();
    }
}

/// A button's menu and Qt's own warnings run a loop of their own, inside the click that opened
/// them.
void Monkey::escape_nested_loop() {
    if (QThread::currentThread()->loopLevel() > 0 && &top() != &window_) {
        answer(top());
    }
}

} // namespace champion::test
