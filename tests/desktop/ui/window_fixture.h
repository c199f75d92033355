// The real window in this process, with its own folders, worked by mouse and keyboard events.
#pragma once

#include "desktop/ui/play/play_panel.h"
#include "desktop/ui/shell/launch.h"
#include "support/chess.h"
#include "support/folders.h"
#include "window_support/waiting.h"

#include <gmock/gmock.h>

#include <QApplication>
#include <QDialog>

namespace champion::ui {

/// Each test runs in both views.
class InWindow : public testing::TestWithParam<profile::View> {
protected:
    void SetUp() override { launch(); }

    /// Closes any window that is open, and starts again from the same folders.
    void launch(Launch how = {});
    void play_a_friend();

    /// The top dialog or else the window, once it is on the screen.
    QWidget& front();

    /// Such as "Ctrl+Z", to whatever has the keyboard.
    void press(const QString& keys);

    /// Types each move, and Enter.
    void type_moves(const QString& moves);

    /// As a click in its menu does.
    void choose(const QString& command);
    bool is_enabled(const QString& command) {
        return window->commands().action(command).isEnabled();
    }

    void click(Square square);
    void drag(Square from, Square to);

    /// The visible button with that text or accessible name, in the front window.
    void click_button(const QString& text);

    /// Waits for a dialog to open.
    template <typename Kind = QDialog>
    Kind& dialog() {
        if (!test::eventually(
                [] { return qobject_cast<Kind*>(QApplication::activeModalWidget()) != nullptr; })) {
            throw std::runtime_error("No dialog opened.");
        }
        return dynamic_cast<Kind&>(front());
    }
    void pick_file(const std::filesystem::path& file);

    bool comes_to(std::string_view moves);

    /// The same for Analyse, which must be showing.
    bool analyses(std::string_view moves);
    bool card_says(const QString& words);
    QString listed_moves();
    QImage board_picture();

    const play::Match& match() const { return services->host.match(); }
    const profile::Settings& settings() const { return services->settings.get(); }

    test::ScratchFolder home;
    os::UserFolders folders{home / "state", home / "data", home / "config", home / "cache"};
    std::optional<services::Services> services;
    std::unique_ptr<MainWindow> window;
};

} // namespace champion::ui

#define IN_BOTH_VIEWS(Suite)                                                                       \
    INSTANTIATE_TEST_SUITE_P(                                                                      \
        , Suite, testing::Values(profile::View::flat, profile::View::solid),                       \
        [](const auto& each) { return each.param == profile::View::flat ? "2d" : "3d"; })
