// What the window does so that no file and no game is ever damaged or lost.

#include "cards.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/games/game_list_view.h"
#include "desktop/ui/shell/shell_button.h"
#include "window_fixture.h"

#include <QAbstractItemView>
#include <QLineEdit>
#include <QTest>

namespace champion::ui {
namespace {

using testing::HasSubstr;

class Files : public InWindow {
protected:
    /// Launches with a copy of one of our cases in Play, and gives the copy's path.
    os::Path launch_with(const std::string& name) {
        test::write_file(home / name, test::contents_of(test::case_file("files/" + name)));
        launch({.file = home / name, .is_to_play = true});
        return home / name;
    }

    void open_row(int row) {
        ASSERT_TRUE(test::eventually([&] {
            const auto* list = window->findChild<GameListView*>();
            return list != nullptr && list->isVisible() && list->model()->rowCount() > row;
        }));
        for (int step = 0; step < row; ++step) {
            press("Down");
        }
        press("Return");
        ASSERT_TRUE(
            test::eventually([&] { return window->places().name() != Places::Name::games; }));
    }
};
INSTANTIATE_TEST_SUITE_P(, Files, testing::Values(profile::View::flat));

TEST_P(Files, save_leaves_a_compressed_file_alone_and_offers_save_as) {
    const os::Path file = launch_with("packed-but-named.pgn");
    const std::string before = test::contents_of(file);
    if (pgn::read_all(before).size() > 1) {
        open_row(0);
    }
    ASSERT_TRUE(test::eventually([&] { return match().live() != NodeId::root; }));
    press("Ctrl+S");
    dialog();
    click_button("Save As…");
    pick_file(home / "plain.pgn");
    EXPECT_TRUE(card_says("plain.pgn"));
    EXPECT_EQ(test::contents_of(file), before);
}

TEST_P(Files, the_third_of_three_games_is_saved_twice_and_its_twin_stays) {
    const os::Path file = launch_with("duplicates.pgn");
    const std::string before = test::contents_of(file);
    open_row(2);
    for (const char* move : {"Nf3", "Nc6"}) {
        type_moves(move);
        press("Ctrl+S");
    }
    ASSERT_TRUE(
        test::eventually([&] { return test::contents_of(file).find("Nc6") != std::string::npos; }));
    EXPECT_THAT(test::contents_of(file),
                testing::StartsWith(before.substr(0, before.rfind("[Event"))));
    EXPECT_EQ(pgn::read_all(test::contents_of(file)).size(), 3);
}

TEST_P(Files, a_game_is_saved_with_the_prose_after_it_and_no_player_invented) {
    const os::Path file = launch_with("prose-after.pgn");
    ASSERT_TRUE(comes_to("e4 e5"));
    type_moves("Nf3");
    press("Ctrl+S");
    ASSERT_TRUE(card_says("prose-after.pgn"));
    EXPECT_TRUE(test::contents_of(file).ends_with("envelope.\n% exported by X\n"));
    EXPECT_THAT(test::contents_of(file), testing::Not(HasSubstr("[Black")));
}

TEST_P(Files, another_encoding_is_offered_and_a_name_that_it_lacks_is_asked_about) {
    const os::Path file = launch_with("code-page.pgn");
    open_row(0);
    ASSERT_TRUE(card_says("Windows-1252"));
    click_button("Choose another encoding…");
    dialog().findChild<QLineEdit*>()->setText("windows-1251");
    click_button("Reopen");
    open_row(0);
    ASSERT_TRUE(test::eventually([&] { return match().seating().names[0] == "Иванов"; }));

    const std::string before = test::contents_of(file);
    services->host.send(
        play::event::Reseat{{.names = {"Иванов", "Zoë"}, .against_computer = false}});
    press("Ctrl+S");
    dialog();
    EXPECT_EQ(test::contents_of(file), before);
    click_button("Write “?” Instead");
    ASSERT_TRUE(card_says("code-page.pgn"));
    EXPECT_THAT(decode_text(test::contents_of(file), "windows-1251"), HasSubstr("[Black \"Zo?\"]"));
}

TEST_P(Files, save_as_adds_to_a_file_or_replaces_it_as_the_user_says) {
    for (const auto& [reply, games] : {std::pair("Add to File", 3U), {"Replace", 1U}}) {
        const os::Path file = home / (reply + std::string(".pgn"));
        test::write_file(file, "1. e4 *\n\n1. c4 *\n");
        press("Ctrl+Shift+S");
        pick_file(file);
        click_button(reply);
        ASSERT_TRUE(card_says(reply));
        EXPECT_EQ(pgn::read_all(test::contents_of(file)).size(), games);
    }
}

TEST_P(Files, moves_are_saved_while_a_long_save_waits_and_it_can_be_cancelled) {
    play_a_friend();
    const auto other_window = os::FileLock::try_take(folders.state / "saving.lock");
    press("Ctrl+S");
    pick_file(home / "slow.pgn");
    ASSERT_TRUE(shows_card(*window, services->notices, Telling::progress, "going into slow.pgn"));
    type_moves("e4");
    EXPECT_EQ(listed_moves(), "e4");
    EXPECT_THAT(test::contents_of(folders.state / "current.pgn"), HasSubstr("1. e4"));
    click_button("Cancel");
    EXPECT_TRUE(card_says("cancelled"));
    EXPECT_FALSE(std::filesystem::exists(home / "slow.pgn"));
}

TEST_P(Files, quitting_while_the_game_cannot_be_saved_asks_first) {
    play_a_friend();
    services->host.finish_saving();
    std::filesystem::remove(folders.state / "current.pgn");
    std::filesystem::create_directory(folders.state / "current.pgn");
    type_moves("e4");
    press("Ctrl+Q");
    dialog();
    click_button("Cancel");
    EXPECT_TRUE(window->isVisible());
    EXPECT_TRUE(match().permissions().awaits_user());
    press("Ctrl+Q");
    dialog();
    click_button("Quit Anyway");
    EXPECT_FALSE(window->isVisible());
}

TEST_P(Files, every_damaged_file_is_reported_until_it_is_dismissed) {
    window->close_at_once();
    services->host.finish_saving();
    services->writer.finish();
    for (const os::Path& file : {folders.config / "settings.json", folders.state / "current.pgn",
                                 folders.data / "progress.json", folders.data / "practice.json"}) {
        test::write_file(file, "{\"version\": ");
    }
    launch();
    choose("train");
    choose("glossary");
    for (const char* name : {"progress", "practice", "current", "settings"}) {
        ASSERT_TRUE(card_says(name + QString("-damaged"))) << name;
        click_button("Dismiss");
    }
}

TEST_P(Files, a_launch_after_a_finished_game_is_ready_for_another_and_offers_a_review) {
    play_a_friend();
    type_moves("f3 e5 g4 Qh4");
    launch();
    EXPECT_EQ(match().position(), Position());
    EXPECT_TRUE(match().permissions().awaits_user());
    ASSERT_TRUE(card_says("0-1"));
    QTest::mouseClick(window->findChild<NoticeView*>()->findChild<QPushButton*>(), Qt::LeftButton);
    EXPECT_EQ(window->places().name(), Places::Name::analyse);
    EXPECT_EQ(services->analyse().board().review().plies(), 4);
}

TEST_P(Files, a_study_is_listed_by_its_chapters_and_a_faulty_one_opens_up_to_its_fault) {
    test::write_file(home / "study.pgn", "[Event \"Pins\"] 1. e4 e9 *\n[Event \"Forks\"] 1. d4 *");
    launch({.file = home / "study.pgn"});
    ASSERT_TRUE(
        test::eventually([&] { return services->games.browser().current_row().has_value(); }));
    EXPECT_TRUE(window->findChild<GameListView*>()->isColumnHidden(
        static_cast<int>(catalogue::Column::white)));
    press("Return");
    ASSERT_TRUE(card_says("study.pgn, game 1, line 1"));
    click_button(translated(label_of(ShellButton::open_up_to_fault)));
    EXPECT_TRUE(analyses("e4"));
}

} // namespace
} // namespace champion::ui
