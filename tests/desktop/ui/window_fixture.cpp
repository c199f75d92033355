#include "window_fixture.h"

#include "cards.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/shell/restoring.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QTest>

namespace champion::ui {

void InWindow::launch(Launch how) {
    const bool is_first = !window;
    if (window) {
        window->close_at_once();
    }
    const auto restoration = services ? services->profiles.restoration() : std::nullopt;
    window.reset();
    services.reset();
    if (restoration) {
        how.news = restore_between_windows(*restoration);
    }
    services.emplace(folders, test::program("champion-engine"));
    if (is_first) {
        how.view = GetParam();
        services->settings.change([](profile::Settings& quick) {
            quick.pace = 0ms;
            quick.window_width = 800;
            quick.window_height = 600;
        });
    }
    window = open_window(*services, how);
    ASSERT_TRUE(QTest::qWaitForWindowActive(window.get(), 60'000));
    ASSERT_EQ(window->board().view(), settings().view);
    window->repaint();
}

void InWindow::play_a_friend() {
    services->host.send(play::event::Reseat{{.against_computer = false}});
}

QWidget& InWindow::front() {
    const auto top = [this] {
        QWidget* modal = QApplication::activeModalWidget();
        return modal != nullptr ? modal : window.get();
    };
    QCoreApplication::processEvents();
    // Until then, the display may still report the size that a new window had before its layout.
    EXPECT_TRUE(test::eventually([&] { return top()->windowHandle()->isExposed(); }));
    return *top();
}

void InWindow::press(const QString& keys) {
    QWidget* top = &front();
    top->activateWindow(); // There is no window manager to give the keyboard back after a dialog.
    ASSERT_TRUE(QTest::qWaitForWindowActive(top, 60'000));
    const QKeyCombination key = QKeySequence(keys)[0];
    QTest::keyClick(top->windowHandle(), key.key(), key.keyboardModifiers());
    QCoreApplication::processEvents();
}

void InWindow::type_moves(const QString& moves) {
    for (const QString& move : moves.split(' ')) {
        QTest::keyClicks(window->focusWidget(), move);
        press("Return");
    }
}

void InWindow::choose(const QString& command) {
    ASSERT_TRUE(is_enabled(command)) << command.toStdString();
    window->commands().action(command).trigger();
    QCoreApplication::processEvents();
}

void InWindow::click(Square square) {
    drag(square, square);
}

void InWindow::drag(Square from, Square to) {
    BoardWidget& board = window->board();
    ASSERT_TRUE(test::eventually([&] { return board.is_still(); }));
    const auto at = [&](Square square) {
        return board.mapTo(window.get(), board.centre_of(square).toPoint());
    };
    QTest::mousePress(window->windowHandle(), Qt::LeftButton, {}, at(from));
    QTest::mouseMove(window->windowHandle(), at(to));
    QTest::mouseRelease(window->windowHandle(), Qt::LeftButton, {}, at(to));
}

void InWindow::click_button(const QString& text) {
    const QWidget* top = &front();
    for (QAbstractButton* button : top->findChildren<QAbstractButton*>()) {
        if (button->isVisible() && (button->text() == text || button->accessibleName() == text)) {
            QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(8, button->height() / 2));
            QCoreApplication::processEvents();
            return;
        }
    }
    FAIL() << "There is no button " << text.toStdString() << " in "
           << top->windowTitle().toStdString();
}

void InWindow::pick_file(const std::filesystem::path& file) {
    auto& chooser = dialog<QFileDialog>();
    chooser.setOption(QFileDialog::DontConfirmOverwrite);
    chooser.findChild<QLineEdit*>("fileNameEdit")->setText(path_text(file));
    static_cast<QDialog&>(chooser).accept();
    QCoreApplication::processEvents();
}

bool InWindow::comes_to(std::string_view moves) {
    return test::eventually(
        [&, wanted = test::after(moves)] { return match().position() == wanted; });
}

bool InWindow::analyses(std::string_view moves) {
    return test::eventually([&, wanted = test::after(moves)] {
        return window->places().name() == Places::Name::analyse &&
               services->analyse().board().line().position() == wanted;
    });
}

bool InWindow::card_says(const QString& words) {
    return shows_card(*window, services->notices, Telling::outcome, words);
}

QString InWindow::listed_moves() {
    test::eventually(
        [&] { return match().display().listed_nodes() == match().game().tree.size(); });
    QStringList moves;
    for (const MoveCell& cell : window->findChild<MoveListView*>()->cells()) {
        if (cell.node) {
            moves << cell.text;
        }
    }
    return moves.join(' ');
}

QImage InWindow::board_picture() {
    test::eventually([&] { return window->board().is_still(); });
    return window->board().grab().toImage();
}

} // namespace champion::ui
