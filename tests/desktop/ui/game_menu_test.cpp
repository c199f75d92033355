#include "desktop/ui/files/page_preview.h"
#include "window_fixture.h"

#include <QClipboard>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QPrintDialog>
#include <QPrinter>
#include <QTableView>
#include <QTest>

namespace champion::ui {
namespace {

using testing::HasSubstr;

using GameMenu = InWindow;
IN_BOTH_VIEWS(GameMenu);

TEST_P(GameMenu, new_asks_before_leaving_a_game_which_is_then_under_my_games) {
    play_a_friend();
    type_moves("e4 e5");
    press("Ctrl+N");
    click_button("Cancel");
    EXPECT_EQ(match().position(), test::after("e4 e5"));

    press("Ctrl+N");
    click_button("A friend");
    click_button("Chess960");
    click_button("Black");
    click_button("Leave and Start");
    EXPECT_EQ(match().game().variant, Variant::chess960);
    EXPECT_EQ(match().seating(),
              (play::Seating{.first_player = Color::black, .against_computer = false}));

    services->host.finish_saving();
    press("Ctrl+M");
    auto* table = window->findChild<QTableView*>();
    ASSERT_TRUE(test::eventually([&] { return table->model()->rowCount() == 1; }));
    click_button("Open");
    EXPECT_TRUE(comes_to("e4 e5"));
}

TEST_P(GameMenu, a_saved_game_reopens_from_the_recent_files_against_the_same_opponent) {
    services->host.send(play::event::Reseat{{.names = {"Ada", ""}, .level = 3}});
    type_moves("e4");
    ASSERT_TRUE(test::eventually([&] { return match().permissions().awaits_user(); }));
    const Position reached = match().position();
    EXPECT_FALSE(window->commands().action("recent-1").isVisible());
    press("Ctrl+S");
    pick_file(home / "a&b");
    ASSERT_TRUE(card_says("a&b.pgn"));
    EXPECT_THAT(test::contents_of(home / "a&b.pgn"), HasSubstr("[Result \"*\"]"));

    play_a_friend();
    type_moves("Ke2");
    choose("recent-1");
    dialog();
    click_button("Leave and Open");
    EXPECT_EQ(match().position(), reached);
    EXPECT_EQ(match().seating(), (play::Seating{.names = {"Ada", ""}, .level = 3}));
}

TEST_P(GameMenu, a_game_is_found_in_a_collection_and_saved_back_beside_the_others) {
    test::write_file(
        home / "club.pgn",
        "[White \"Zed\"]\n1. e4 *\n\n[White \"Müller\"]\n1. d4 *\n\n[White \"Abe\"]\n1. c4 *\n");
    press("Ctrl+O");
    pick_file(home / "club.pgn");
    ASSERT_TRUE(test::eventually([&] { return window->findChild<QTableView*>() != nullptr; }));
    auto* table = window->findChild<QTableView*>();
    ASSERT_TRUE(test::eventually([&] { return table->model()->rowCount() == 3; }));
    QTest::keyClicks(window->focusWidget(), "MULL");
    press("Return");
    ASSERT_TRUE(analyses("d4"));

    type_moves("f5");
    press("Ctrl+S");
    ASSERT_TRUE(card_says("other games"));
    const auto games = pgn::read_all(test::contents_of(home / "club.pgn"));
    ASSERT_EQ(games.size(), 3);
    EXPECT_EQ(games[1].game.tree.size(), 3);

    press("Ctrl+Shift+S");
    pick_file(home / "copy.pgn");
    ASSERT_TRUE(card_says("copy.pgn"));
    EXPECT_EQ(pgn::read_all(test::contents_of(home / "copy.pgn")).size(), 1);
}

TEST_P(GameMenu, playing_on_from_a_finished_game_and_saving_does_not_rewrite_it) {
    test::write_file(home / "history.pgn", "1. d4 d5 1/2-1/2");
    launch({.file = home / "history.pgn", .is_to_play = true});
    ASSERT_TRUE(comes_to("d4 d5"));
    click_button("Play on");
    for (const char* move : {"c4", "e6"}) {
        type_moves(move);
        press("Ctrl+S");
        ASSERT_TRUE(card_says("other games"));
    }
    const std::string text = test::contents_of(home / "history.pgn");
    EXPECT_TRUE(text.starts_with("1. d4 d5 1/2-1/2"));
    EXPECT_EQ(pgn::read_all(text).size(), 2);
}

TEST_P(GameMenu, a_pasted_position_is_played_against_the_usual_opponent_or_edited) {
    QGuiApplication::clipboard()->setText("7k/8/8/8/8/8/q7/4K3 b - - 0 1");
    press("Ctrl+U");
    press("Ctrl+V");
    EXPECT_TRUE(card_says("Black to move"));
    press("Escape");
    EXPECT_TRUE(match().permissions().awaits_user());
    press("Ctrl+V");
    ASSERT_TRUE(test::eventually([&] { return match().position().turn() == Color::black; }));
    EXPECT_EQ(match().seating(), play::Seating{.first_player = Color::black});
}

TEST_P(GameMenu, a_faulty_file_leaves_the_game_alone_and_is_offered_up_to_its_fault) {
    test::write_file(home / "bad.pgn", "1. d4 d5\n2. Qh5 *");
    launch({.file = home / "bad.pgn", .is_to_play = true});
    ASSERT_TRUE(card_says("line 2, column 4: “Qh5”"));
    EXPECT_EQ(match().position(), Position());
    click_button("Open up to there");
    EXPECT_TRUE(comes_to("d4 d5"));
}

TEST_P(GameMenu, a_bad_fen_or_a_missing_file_is_named_and_the_game_stays) {
    play_a_friend();
    type_moves("e4");
    launch({.fen = "8/8/8/8/8/8/8/K7 w"});
    EXPECT_TRUE(card_says("Black has no king"));
    launch({.file = home / "gone.pgn"});
    EXPECT_TRUE(card_says("No such file"));
    EXPECT_EQ(match().position(), test::after("e4"));
}

TEST_P(GameMenu, a_file_cannot_name_a_program_for_us_to_run) {
    test::write_file(home / "sly.pgn",
                     "[ChampionOpponent \"computer\"]\n[ChampionEngine \"/bin/false\"]\n*");
    launch({.file = home / "sly.pgn"});
    ASSERT_TRUE(card_says("/bin/false"));
    EXPECT_EQ(match().seating().engine, "");
}

TEST_P(GameMenu, games_and_positions_are_copied_pasted_and_dropped) {
    QGuiApplication::clipboard()->setText("1. e4 c5 2. Sf3");
    press("Ctrl+V");
    ASSERT_TRUE(analyses("e4 c5 Nf3"));
    press("Ctrl+C");
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(), HasSubstr("1. e4 c5 2. Nf3 *"));
    press("Alt+Home");
    press("Ctrl+Shift+C");
    EXPECT_EQ(QGuiApplication::clipboard()->text(),
              "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");

    test::write_file(home / "dropped.pgn", "1. b3 *");
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(QString::fromStdString(home / "dropped.pgn"))});
    QDragEnterEvent enter(QPoint(99, 99), Qt::CopyAction, &data, {}, {});
    QDropEvent drop({99, 99}, Qt::CopyAction, &data, {}, {});
    QCoreApplication::sendEvent(window->windowHandle(), &enter);
    QCoreApplication::sendEvent(window->windowHandle(), &drop);
    EXPECT_TRUE(analyses("b3"));
}

TEST_P(GameMenu, the_score_sheet_is_previewed_and_exported_and_the_board_too) {
    press("Ctrl+E");
    pick_file(home / "sheet.pdf");
    ASSERT_TRUE(card_says("sheet.pdf"));
    EXPECT_TRUE(test::contents_of(home / "sheet.pdf").starts_with("%PDF"));
    press("Ctrl+Shift+E");
    pick_file(home / "board.png");
    ASSERT_TRUE(card_says("board.png"));
    EXPECT_EQ(QImage(QString::fromStdString(home / "board.png")).height(), 1280);
    press("Ctrl+P");
    auto* preview = dialog().findChild<PagePreview*>();
    EXPECT_TRUE(test::eventually([&] { return preview->page_count() == 1; }));
    click_button("Print…");
    auto& chooser = dialog<QPrintDialog>();
    chooser.printer()->setOutputFileName(QString::fromStdString(home / "printed.pdf"));
    chooser.done(QDialog::Accepted);
    ASSERT_TRUE(card_says("sent to printed.pdf"));
    EXPECT_TRUE(test::contents_of(home / "printed.pdf").ends_with("%%EOF\n"));
}

TEST_P(GameMenu, a_position_is_set_up_on_the_board_and_played) {
    press("Ctrl+U");
    EXPECT_FALSE(is_enabled("save"));
    click_button("Clear board");
    EXPECT_TRUE(card_says("White has no king"));
    for (const auto& [name, square] :
         {std::pair("White king", "a1"_sq), {"Black king", "h8"_sq}, {"White queen", "c3"_sq}}) {
        click_button(name);
        click(square);
    }
    EXPECT_TRUE(card_says("Black is in check"));
    click_button("Move pieces");
    drag("c3"_sq, "c4"_sq);
    click_button("Play…");
    click_button("Start");
    EXPECT_EQ(match().position(), test::position("7k/8/8/8/2Q5/8/8/K7 w - -"));
    EXPECT_TRUE(match().permissions().awaits_user());
}

TEST_P(GameMenu, exit_closes_the_window_and_everything_is_back_at_the_next_launch) {
    play_a_friend();
    type_moves("e4");
    for (const char* command : {"rotate-90", "coordinates", "sound", "light", "suggest-at-3"}) {
        choose(command);
    }
    choose("history");
    click_button("&Standard (Ng1-f3)");
    click_button("Done");
    window->resize(900, 640);
    ASSERT_TRUE(test::eventually([&] { return settings().window_width == 900; }));
    const profile::Settings before = settings();
    press("Ctrl+Q");
    EXPECT_TRUE(test::eventually([&] { return !window->isVisible(); }));
    launch();
    EXPECT_EQ(settings(), before);
    EXPECT_EQ(window->size(), QSize(900, 640));
    EXPECT_EQ(listed_moves(), "e2-e4");
}

} // namespace
} // namespace champion::ui
