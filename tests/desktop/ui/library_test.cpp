// How games come into the library from the window, and are reviewed and kept safe there.

#include "../../storage/online/mock_server.h"
#include "cards.h"
#include "desktop/ui/analyse/analyse_panel.h"
#include "games_fixture.h"
#include "storage/profile/backup.h"
#include "support/library_games.h"
#include "support/scholars_mate.h"

#include <fmt/format.h>

#include <QPlainTextEdit>
#include <QProcess>

namespace champion::ui {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class InLibrary : public InGames {
protected:
    void import_rated_games() {
        std::string games;
        for (const char* move : {"e4", "d4", "c4"}) {
            games +=
                fmt::format(R"([Site "Chess.com"] [TimeControl "600"] [White "Zoë"] [Black "{0}"]
                [WhiteElo "1000"] [BlackElo "1700"] 1. {0} 1-0 )",
                            move);
        }
        import(games);
        EXPECT_EQ(settings().rating, Rating());
        ASSERT_TRUE(card_says("That name is in 3 of the games."));
        click_button("This is me");
        ASSERT_TRUE(test::eventually([&] { return settings().rating != Rating(); }));
    }
};

INSTANTIATE_TEST_SUITE_P(, InLibrary, testing::Values(profile::View::flat));

TEST_P(InLibrary, the_users_imported_games_give_their_first_rating_and_an_opponent_to_match) {
    import_rated_games();
    EXPECT_EQ(settings().rating, (Rating{1400, 0, Rating::Origin::imported}));
    EXPECT_TRUE(settings().seating.matches_user);
    EXPECT_EQ(match().seating().rating, 1400);
}

TEST_P(InLibrary, an_opponent_who_was_chosen_stays_when_games_are_imported) {
    launch({.level = 6});
    import_rated_games();
    EXPECT_EQ(settings().seating, play::Seating{.level = 6});
    EXPECT_EQ(match().seating(), settings().seating);
}

TEST_P(InLibrary, an_import_ends_with_its_counts_and_each_faulty_game_with_its_place) {
    import_as_zoe();
    import(club_games + std::string("[White \"A\"] 1. e9 *\n[White \"B\"] 1. e4 Ke3 *\n"),
           "again.pgn");
    ASSERT_TRUE(card_says("No games were added. 4 were there already. 2 could not be read."));
    click_button("Dismiss");
    click_button("List them all");
    EXPECT_THAT(dialog().findChild<QPlainTextEdit*>()->toPlainText().toStdString(),
                testing::AllOf(HasSubstr("again.pgn:6:"), HasSubstr("again.pgn:7:")));
}

TEST_P(InLibrary, games_are_downloaded_by_name_and_a_cut_keeps_what_has_arrived) {
    test::MockServer server;
    services->library_jobs.use_server(server.url());
    const std::string two = test::lichess_game(1) + test::lichess_game(2);
    server.on("/api/games/user/anna", test::cut_after(two + "[Event \"Rat"));
    choose("download-games");
    dialog();
    type("anna");
    press("Return");
    ASSERT_TRUE(card_says("2 games were added"));
    ASSERT_TRUE(lists(Column::result, {"Won", "Won"}));
    server.on("/api/games/user/anna", test::answer(two + test::lichess_game(3)));
    choose("download-games");
    dialog();
    press("Return");
    EXPECT_TRUE(card_says("One game was added."));
    EXPECT_TRUE(lists(Column::result, {"Won", "Won", "Won"}));
}

TEST_P(InLibrary, a_download_that_stalls_is_cancelled) {
    test::MockServer server;
    services->library_jobs.use_server(server.url());
    server.on("/api/games/user/anna", test::stall_after(test::lichess_game(1)));
    services->library_jobs.download({{catalogue::Platform::lichess, "anna"}});
    ASSERT_TRUE(shows_card(*window, services->notices, Telling::progress, "Asking Lichess"));
    click_button("Cancel");
    EXPECT_TRUE(card_says("It was cancelled."));
}

TEST_P(InLibrary, a_bulk_review_waits_for_play_and_is_never_made_twice) {
    import("[White \"A\"] [Black \"B\"] [ChampionUser \"Black\"] " +
           std::string(test::scholars_mate) + " 1-0");
    ASSERT_TRUE(lists(Column::accuracy, {""}));
    press("F5");
    play_a_friend();
    type_moves("e4");
    services->bulk_reviewer().start(*browser().games(), "");
    ASSERT_TRUE(test::eventually([&] { return services->bulk_reviewer().total() == 1; }));
    QTest::qWait(200);
    EXPECT_THAT(services->roster.findChildren<QProcess*>(), testing::IsEmpty());
    press("Ctrl+M");
    ASSERT_TRUE(card_says("Games reviewed: 1."));
    press("F8");
    EXPECT_TRUE(test::eventually(
        [&] { return services->train().trainer().context().material.games.mistakes.size() == 1; }));
    launch();
    press("Ctrl+M");
    ASSERT_TRUE(lists(Column::white, {"A"}));
    EXPECT_THAT(column(Column::accuracy), ElementsAre(testing::EndsWith("%")));
    click_button("Review");
    EXPECT_TRUE(card_says("Each of these games has a review."));
}

TEST_P(InLibrary, a_review_that_was_made_in_analyse_is_there_at_once_the_next_time) {
    import(std::string(test::scholars_mate));
    ASSERT_TRUE(lists(Column::accuracy, {""}));
    press("Return");
    ASSERT_TRUE(test::eventually([&] {
        return window->places().name() == Places::Name::analyse &&
               services->analyse().board().review().is_finished();
    }));
    launch();
    press("Ctrl+M");
    bool was_finished = false;
    QObject::connect(&window->opener(), &GameOpener::analysis_wanted,
                     [&] { was_finished = services->analyse().board().review().is_finished(); });
    ASSERT_TRUE(lists(Column::moves, {"4"}));
    press("Return");
    EXPECT_TRUE(test::eventually([&] { return was_finished; }));
}

TEST_P(InLibrary, notes_on_an_imported_game_go_into_that_game) {
    import(club_games);
    ASSERT_TRUE(lists(Column::moves, {"2", "2", "2", "2"}));
    press("Return");
    ASSERT_TRUE(analyses("Nf3 c5 e4 Nc6"));
    type("{Solid}");
    press("Return");
    launch();
    const auto all = test::library_games(services->profile.library());
    EXPECT_EQ(all.size(), 4U);
    EXPECT_THAT(all, testing::Contains(HasSubstr("Nc6 {Solid}")));
}

TEST_P(InLibrary, past_games_of_the_last_release_move_in_at_launch) {
    test::write_file(folders.data / "games/2026-01-01-120000-0001.pgn",
                     test::contents_of(test::case_file("formats/game-2.pgn")));
    launch();
    press("Ctrl+M");
    EXPECT_TRUE(test::eventually([&] { return browser().games()->size() == 1; }));
    EXPECT_EQ(browser().listed().value().shelf.kind, games::Shelf::Kind::mine);
}

TEST_P(InLibrary, a_damaged_library_is_reported_and_kept_and_a_game_played_meanwhile_is_not_lost) {
    const std::string junk(9000, 'x');
    test::write_file(folders.data / "library/own.sqlite", junk);
    play_a_friend();
    type_moves("f3 e5 g4 Qh4");
    press("Ctrl+M");
    ASSERT_TRUE(card_says("own.sqlite"));
    EXPECT_EQ(test::contents_of(folders.data / "library/own.sqlite"), junk);
    click_button("Save what can be read");
    ASSERT_TRUE(card_says("The damaged file is kept as"));
    EXPECT_TRUE(lists(Column::result, {"0–1"}));
}

TEST_P(InLibrary, a_backup_is_made_while_the_window_is_open) {
    import_as_zoe();
    choose("back-up");
    pick_file(home / "all.zip");
    ASSERT_TRUE(card_says("all.zip"));
    EXPECT_TRUE(profile::is_backup(home / "all.zip"));
}

TEST_P(InLibrary, a_backup_is_restored_between_two_windows_and_another_file_changes_nothing) {
    const auto restore = [this](const char* name) {
        choose("restore");
        pick_file(home / name);
        click_button("Restore");
        ASSERT_TRUE(test::eventually([&] { return !window->isVisible(); }));
        launch();
    };
    const auto has_games = [this](std::size_t count) {
        press("Ctrl+M");
        return test::eventually([&] { return services->library.overview().users_games == count; });
    };
    import_as_zoe();
    choose("back-up");
    pick_file(home / "all.zip");
    ASSERT_TRUE(card_says("all.zip"));
    import(R"([White "Zoë"] [Black "Later"] 1. b3 1-0)", "later.pgn");
    ASSERT_TRUE(has_games(5));

    test::write_file(home / "other.zip", "Not a backup");
    restore("other.zip");
    EXPECT_TRUE(card_says("other.zip was not restored."));
    EXPECT_TRUE(has_games(5));
    restore("all.zip");
    EXPECT_TRUE(card_says("What was here before is kept in"));
    EXPECT_TRUE(has_games(4));
}

} // namespace
} // namespace champion::ui
