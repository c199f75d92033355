#include "window_fixture.h"

#include <QClipboard>
#include <QLabel>
#include <QTest>

namespace champion::ui {
namespace {

class Graphics : public InWindow {};
IN_BOTH_VIEWS(Graphics);

TEST_P(Graphics, a_choice_shows_at_once_is_kept_by_done_and_dropped_by_cancel) {
    const QImage usual = board_picture();
    choose("graphics");
    click_button("Set: Modern");
    const QImage modern = board_picture();
    EXPECT_NE(modern, usual);
    click_button("Done");
    choose("graphics");
    click_button("Board: Slate");
    click_button("Cancel");
    launch();
    EXPECT_EQ(board_picture(), modern);
}

TEST_P(Graphics, every_choice_gets_a_picture_and_the_preview_follows_the_last_one_made) {
    const auto preview_once_all_is_drawn = [&] {
        const auto buttons = dialog().findChildren<QToolButton*>();
        EXPECT_GE(buttons.size(), 8);
        for (QToolButton* button : buttons) {
            button->setIcon({});
        }
        EXPECT_TRUE(test::eventually([&] { return !buttons.back()->icon().isNull(); }));
        const auto labels = dialog().findChildren<QLabel*>();
        const auto preview = std::ranges::find(labels, "Preview", &QLabel::accessibleName);
        return (*preview)->pixmap().toImage();
    };
    choose("graphics");
    const QImage usual = preview_once_all_is_drawn();
    click_button("Set: Modern");
    click_button("Board: Slate");
    const QImage chosen = preview_once_all_is_drawn();
    EXPECT_NE(chosen, usual);
    click_button("Done");
    choose("graphics");
    EXPECT_EQ(preview_once_all_is_drawn(), chosen);
}

TEST_P(Graphics, changes_of_view_and_look_that_overtake_one_another_end_as_the_last_one_asks) {
    using enum profile::View;
    play_a_friend();
    const auto use = [&](profile::View view, const char* set) {
        services->settings.change([&](profile::Settings& settings) {
            settings.view = view;
            settings.look.set = set;
        });
    };
    board_picture();
    use(solid, "modern");
    use(flat, "modern");
    use(solid, "");
    EXPECT_FALSE(window->board().is_still()); // So none of those has waited for the 3D view.
    use(GetParam(), "modern");
    type_moves("e4");
    const QImage reached = board_picture();
    EXPECT_EQ(window->board().view(), GetParam());
    window.reset();
    std::filesystem::remove_all(folders.cache / "first-frames");
    window = open_window(*services, {});
    ASSERT_TRUE(QTest::qWaitForWindowActive(window.get(), 60'000));
    EXPECT_EQ(board_picture(), reached);
}

TEST_P(Graphics, a_picture_is_copied_and_an_export_is_finished_though_the_window_closes) {
    choose("copy-picture");
    ASSERT_TRUE(card_says("on the clipboard"));
    const QImage copied = QGuiApplication::clipboard()->image();
    EXPECT_EQ(copied.height(), 1280);
    press("Ctrl+Shift+E");
    pick_file(home / "board.png");
    launch();
    EXPECT_EQ(QImage(QString::fromStdString(home / "board.png")), copied);
}

TEST_P(Graphics, a_change_of_theme_looks_the_same_as_a_launch_in_that_theme) {
    const auto pictures = [&] {
        board_picture();
        window->board().setFocus();
        return std::pair(window->grab().toImage(),
                         window->commands().menu(Menu::board).grab().toImage());
    };
    const auto dark = pictures();
    choose("light");
    const auto light = pictures();
    EXPECT_NE(light, dark);
    launch();
    EXPECT_EQ(pictures(), light);
    choose("dark");
    EXPECT_EQ(pictures(), dark);
}

TEST_P(Graphics, the_users_picture_becomes_the_background_and_a_bad_one_is_named) {
    QImage red(30, 20, QImage::Format_RGB32);
    red.fill(Qt::red);
    ASSERT_TRUE(red.save(QString::fromStdString(home / "red.jpg"), "PNG"));
    const auto use = [&](const char* file) {
        services->settings.change([&](profile::Settings& settings) {
            settings.look = {.background = "picture", .picture = home / file};
        });
    };
    use("red.jpg");
    EXPECT_TRUE(test::eventually([&] { return board_picture().pixelColor(1, 1).red() > 200; }));
    test::write_file(home / "notes.png", "not a picture");
    use("notes.png");
    EXPECT_TRUE(card_says("notes.png is damaged"));
    EXPECT_LT(board_picture().pixelColor(1, 1).red(), 100);
}

TEST_P(Graphics, the_right_button_draws_and_the_left_rubs_out) {
    BoardWidget& board = window->board();
    board_picture();
    const QPoint from = board.mapTo(window.get(), board.centre_of("e4"_sq).toPoint());
    const QPoint to = board.mapTo(window.get(), board.centre_of("h4"_sq).toPoint());
    QTest::mousePress(window->windowHandle(), Qt::RightButton, {}, from);
    QTest::mouseMove(window->windowHandle(), to);
    QTest::mouseRelease(window->windowHandle(), Qt::RightButton, {}, to);
    EXPECT_THAT(board.marks().arrows,
                testing::ElementsAre(Arrow{"e4"_sq, "h4"_sq, Arrow::Meaning::drawn}));
    click("a4"_sq);
    EXPECT_TRUE(board.marks().arrows.empty());
}

TEST_P(Graphics, the_board_has_its_final_size_as_soon_as_the_window_is_shown) {
    window.reset();
    window = open_window(*services, {});
    const QSize first = window->board().size();
    play_a_friend();
    type_moves("e4");
    board_picture();
    EXPECT_EQ(window->board().size(), first);
}

TEST_P(Graphics, a_second_launch_takes_a_move_at_once_and_comes_to_the_same_picture) {
    play_a_friend();
    type_moves("e4");
    const QImage expected = board_picture();
    press("Ctrl+Z");
    board_picture();
    launch();
    type_moves("e4");
    EXPECT_EQ(board_picture(), expected);
    EXPECT_EQ(std::filesystem::exists(folders.cache / "first-frames"),
              GetParam() == profile::View::solid);
}

} // namespace
} // namespace champion::ui
