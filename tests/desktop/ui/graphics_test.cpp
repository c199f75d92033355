#include "window_fixture.h"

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
