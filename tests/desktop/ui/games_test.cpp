// The Games place and the explorer, as a player works them.

#include "../../storage/online/mock_server.h"
#include "desktop/ui/analyse/analyse_panel.h"
#include "desktop/ui/games/games_panel.h"
#include "storage/profile/backup.h"
#include "support/library_games.h"
#include "support/scholars_mate.h"
#include "window_fixture.h"

#include <fmt/format.h>

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDropEvent>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QProcess>

namespace champion::ui {
namespace {

using catalogue::Column;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* club_games = R"(
[White "Zoë"] [Black "Müller"] [Date "2024.01.05"] 1. e4 c5 2. Nf3 d6 1-0
[White "Müller"] [Black "Zoë"] [Date "2024.02.05"] 1. e4 c6 2. d4 d5 1-0
[White "Abe <b>&"] [Black "Zoë"] [Date "2024.03.05"] 1. d4 d5 2. c4 0-1
[White "Müller"] [Black "Zoë"] [Date "2024.04.05"] 1. Nf3 c5 2. e4 Nc6 1/2-1/2
)";

class InGames : public InWindow {
protected:
    GameListView& list() const { return *window->findChild<GameListView*>(); }
    const games::Browser& browser() const { return services->games.browser(); }

    std::vector<std::string> column(Column column) const {
        std::vector<std::string> cells;
        for (int row = 0; row < list().model()->rowCount(); ++row) {
            cells.push_back(list()
                                .model()
                                ->index(row, static_cast<int>(column))
                                .data()
                                .toString()
                                .toStdString());
        }
        return cells;
    }

    testing::AssertionResult lists(Column which, const std::vector<std::string>& cells) {
        return test::eventually([&] { return !browser().is_searching() && column(which) == cells; })
                   ? testing::AssertionSuccess()
                   : testing::AssertionFailure() << testing::PrintToString(column(which));
    }

    MoveTally& tally() const {
        const auto all = window->findChildren<MoveTally*>();
        return **std::ranges::find_if(
            all, [](const QWidget* each) { return each->parentWidget()->isVisible(); });
    }

    /// Each move with its games, as "e4 2".
    testing::AssertionResult explores(const QStringList& wanted) {
        QStringList rows;
        const bool is_so = test::eventually([&] {
            rows.clear();
            for (int row = 0; row < tally().topLevelItemCount(); ++row) {
                rows << tally().topLevelItem(row)->text(0) + ' ' +
                            tally().topLevelItem(row)->text(1);
            }
            return rows == wanted;
        });
        return is_so ? testing::AssertionSuccess()
                     : testing::AssertionFailure() << rows.join(", ").toStdString();
    }

    static void click_row(QAbstractItemView& view, int row, Qt::KeyboardModifiers keys = {}) {
        QTest::mouseClick(view.viewport(), Qt::LeftButton, keys,
                          {20, view.visualRect(view.model()->index(row, 1)).center().y()});
    }

    /// From the menu that is open, and those that it leads to.
    static void pick(const QStringList& rows) {
        auto* top = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        ASSERT_NE(top, nullptr);
        const QMenu* menu = top;
        QAction* action = nullptr;
        for (const QString& row : rows) {
            const auto actions = menu->actions();
            const auto found = std::ranges::find(actions, row, &QAction::text);
            ASSERT_NE(found, actions.end()) << row.toStdString();
            action = *found;
            menu = action->menu();
        }
        top->close();
        action->trigger();
        QCoreApplication::processEvents();
    }

    void type(const QString& text) { QTest::keyClicks(front().focusWidget(), text); }

    void drop(const os::Path& file) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path_text(file))});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent let_go({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window->windowHandle(), &enter);
        QApplication::sendEvent(window->windowHandle(), &let_go);
    }

    void import(const std::string& games, const std::string& name = "club.pgn") {
        test::write_file(home / name, games);
        press("Ctrl+M");
        drop(home / name);
        ASSERT_TRUE(test::eventually([&] { return !services->library_jobs.is_busy(); }));
    }

    void import_as_zoe() {
        import(club_games);
        ASSERT_TRUE(card_says("4 games were added. That name is in 4 of the games."));
        click_button("This is me");
        ASSERT_TRUE(lists(Column::result, {"Drawn", "Won", "Lost", "Won"}));
    }
};

INSTANTIATE_TEST_SUITE_P(, InGames, testing::Values(profile::View::flat));

TEST_P(InGames, the_users_imported_games_give_their_first_rating) {
    std::string games;
    for (const char* move : {"e4", "d4", "c4"}) {
        games += fmt::format(R"([Site "Chess.com"] [TimeControl "600"] [White "Zoë"] [Black "{0}"]
            [WhiteElo "1000"] [BlackElo "1700"] 1. {0} 1-0 )",
                             move);
    }
    import(games);
    EXPECT_EQ(settings().rating, Rating());
    ASSERT_TRUE(card_says("That name is in 3 of the games."));
    click_button("This is me");
    EXPECT_TRUE(test::eventually(
        [&] { return settings().rating == Rating{1400, 0, Rating::Origin::imported}; }));
}

TEST_P(InGames, an_empty_library_says_how_to_fill_it_and_takes_the_usual_keys) {
    press("Ctrl+M");
    ASSERT_TRUE(test::eventually([&] { return window->findChild<EmptyList*>()->isVisible(); }));
    for (const char* keys :
         {"Down", "Ctrl+C", "Ctrl+A", "End", "F2", "Return", "Delete", "Ctrl+Z"}) {
        press(keys);
    }
    EXPECT_EQ(window->places().name(), Places::Name::games);
    test::write_file(home / "club.pgn", club_games);
    click_button("Import a file…");
    pick_file(home / "club.pgn");
    EXPECT_TRUE(lists(Column::result, {"½–½", "0–1", "1–0", "1–0"}));
}

TEST_P(InGames, the_users_losses_as_black_in_one_opening_are_found_and_the_search_is_kept) {
    import_as_zoe();
    type("CARO defense");
    click_button("Colour");
    pick({"As Black"});
    click_button("Result");
    pick({"Lost"});
    ASSERT_TRUE(lists(Column::opponent, {"Müller"}));
    press("Return");
    ASSERT_TRUE(analyses("e4 c6 d4 d5"));
    EXPECT_EQ(services->analyse().board().notebook().user(), Color::black);
    press("Ctrl+M");
    EXPECT_TRUE(lists(Column::opponent, {"Müller"}));
    click_button("Result: Lost");
    click_button("Colour: As Black");
    press("Escape");
    EXPECT_TRUE(lists(Column::opponent, {"Müller", "Abe <b>&", "Müller", "Müller"}));
}

TEST_P(InGames, a_range_is_typed_on_its_chip_and_nonsense_is_refused_there) {
    import_as_zoe();
    click_button("Date");
    auto* box = QApplication::activePopupWidget()->findChild<QLineEdit*>();
    for (const char* text : {"soon", "2024.02.01..2024.03.31"}) {
        ASSERT_NE(QApplication::activePopupWidget(), nullptr);
        box->setText(text);
        QTest::keyClick(box, Qt::Key_Return);
    }
    EXPECT_TRUE(lists(Column::result, {"Won", "Lost"}));
}

TEST_P(InGames, an_opponents_moves_with_one_colour_are_explored_through_transpositions) {
    import_as_zoe();
    ASSERT_TRUE(explores({"e4 2", "d4 1", "Nf3 1"}));
    click_button("More");
    pick({"Müller as White"});
    ASSERT_TRUE(lists(Column::result, {"Drawn", "Lost"}));
    click_button("Colour: As White");
    window->places().current().move_box()->setFocus();
    type_moves("e4 c5 Nf3");
    ASSERT_TRUE(lists(Column::result, {"Drawn", "Won"}));
    ASSERT_TRUE(test::eventually([&] { return tally().topLevelItemCount() == 2; }));
    const QString first = tally().topLevelItem(0)->text(0);
    click_row(tally(), 0);
    ASSERT_TRUE(lists(Column::result, {first == "d6" ? "Won" : "Drawn"}));
    press("Left");
    EXPECT_TRUE(lists(Column::result, {"Drawn", "Won"}));
}

TEST_P(InGames, a_click_on_a_heading_sorts_and_analyse_steps_through_the_list_in_that_order) {
    import_as_zoe();
    window->resize(1200, 700);
    ASSERT_TRUE(
        test::eventually([&] { return !list().isColumnHidden(static_cast<int>(Column::date)); }));
    const QHeaderView& header = *list().horizontalHeader();
    QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                      {header.sectionViewportPosition(static_cast<int>(Column::date)) + 20, 8});
    ASSERT_TRUE(lists(Column::result, {"Won", "Lost", "Won", "Drawn"}));
    click_row(list(), 1);
    ASSERT_TRUE(test::eventually(
        [&] { return browser().line().position() == test::after("e4 c6 d4 d5"); }));
    press("Left");
    press("Return");
    ASSERT_TRUE(analyses("e4 c6 d4"));
    press("Ctrl+PgDown");
    ASSERT_TRUE(analyses(""));
    EXPECT_EQ(services->analyse().board().notebook().game().tags.get("White"), "Abe <b>&");
}

TEST_P(InGames, the_down_key_works_whichever_columns_fit) {
    import(club_games);
    ASSERT_TRUE(lists(Column::moves, {"2", "2", "2", "2"}));
    window->resize(1270, 700);
    ASSERT_TRUE(test::eventually(
        [&] { return !list().isColumnHidden(static_cast<int>(Column::opening)); }));
    list().setCurrentIndex(list().model()->index(0, static_cast<int>(Column::opening)));
    window->resize(900, 700);
    ASSERT_TRUE(
        test::eventually([&] { return list().isColumnHidden(static_cast<int>(Column::opening)); }));
    press("Down");
    EXPECT_EQ(browser().current_row(), 1U);
}

TEST_P(InGames, selected_games_are_collected_exported_deleted_and_brought_back) {
    import_as_zoe();
    click_row(list(), 1);
    click_row(list(), 2, Qt::ShiftModifier);
    click_button("More");
    pick({"Add to Collection", "New Collection…"});
    dialog();
    type("x'); DROP TABLE games; --");
    press("Return");
    ASSERT_TRUE(
        test::eventually([&] { return services->library.overview().collections.size() == 4; }));
    EXPECT_EQ(services->library.overview().collections.back().games, 2U);
    press("Ctrl+Shift+S");
    pick_file(home / "two.pgn");
    ASSERT_TRUE(card_says("two.pgn: 2"));
    EXPECT_EQ(pgn::read_all(test::contents_of(home / "two.pgn")).size(), 2U);
    press("Delete");
    ASSERT_TRUE(lists(Column::result, {"Drawn", "Won"}));
    ASSERT_TRUE(card_says("2 games were deleted"));
    click_button("Undo");
    EXPECT_TRUE(lists(Column::result, {"Drawn", "Won", "Lost", "Won"}));
}

TEST_P(InGames, a_collection_is_renamed_and_its_deletion_is_undone_after_a_restart) {
    import(club_games);
    ASSERT_TRUE(lists(Column::moves, {"2", "2", "2", "2"}));
    click_button("More");
    pick({"Rename This Collection…"});
    dialog();
    type("League");
    press("Return");
    ASSERT_TRUE(test::eventually(
        [&] { return services->library.overview().collections.back().name == "League"; }));
    click_button("More");
    pick({"Delete This Collection"});
    ASSERT_TRUE(lists(Column::moves, {}));
    launch();
    press("Ctrl+M");
    ASSERT_TRUE(test::eventually([&] { return is_enabled("undo"); }));
    press("Ctrl+Z");
    EXPECT_TRUE(test::eventually([&] { return services->library.overview().games == 4; }));
}

TEST_P(InGames, an_import_ends_with_its_counts_and_each_faulty_game_with_its_place) {
    import_as_zoe();
    import(club_games + std::string("[White \"A\"] 1. e9 *\n[White \"B\"] 1. e4 Ke3 *\n"),
           "again.pgn");
    ASSERT_TRUE(card_says("No games were added. 4 were there already. 2 could not be read."));
    click_button("Dismiss");
    click_button("List them all");
    EXPECT_THAT(dialog().findChild<QPlainTextEdit*>()->toPlainText().toStdString(),
                testing::AllOf(HasSubstr("again.pgn:6:"), HasSubstr("again.pgn:7:")));
}

TEST_P(InGames, games_are_downloaded_by_name_and_a_cut_keeps_what_has_arrived) {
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

TEST_P(InGames, a_download_that_stalls_is_cancelled) {
    test::MockServer server;
    services->library_jobs.use_server(server.url());
    server.on("/api/games/user/anna", test::stall_after(test::lichess_game(1)));
    services->library_jobs.download({{catalogue::Platform::lichess, "anna"}});
    ASSERT_TRUE(card_says("Asking Lichess"));
    click_button("Cancel");
    EXPECT_TRUE(card_says("It was cancelled."));
}

TEST_P(InGames, a_bulk_review_waits_for_play_and_is_never_made_twice) {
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

TEST_P(InGames, a_review_that_was_made_in_analyse_is_there_at_once_the_next_time) {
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

TEST_P(InGames, notes_on_an_imported_game_go_into_that_game) {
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

TEST_P(InGames, the_explorer_in_analyse_has_the_book_until_games_are_imported_and_leads_to_them) {
    press("F7");
    window->findChild<AnalysePanel*>()->turn_to(SidePages::Page::explorer);
    ASSERT_TRUE(test::eventually([&] { return tally().topLevelItemCount() > 3; }));
    EXPECT_EQ(tally().topLevelItem(0)->text(0), "e4");
    import(club_games);
    press("F7");
    type_moves("e4 c6");
    ASSERT_TRUE(explores({"d4 1"}));
    click_row(tally(), 0);
    ASSERT_TRUE(analyses("e4 c6 d4"));
    ASSERT_TRUE(explores({"d5 1"}));
    click_button("List the game");
    EXPECT_TRUE(lists(Column::white, {"Müller"}));
}

TEST_P(InGames, a_file_that_is_no_book_is_refused_in_the_explorer) {
    test::write_file(home / "notes.bin", "Not a book");
    press("Ctrl+M");
    auto* sources = window->findChild<ExplorerView*>()->findChild<QComboBox*>();
    ASSERT_TRUE(test::eventually([&] { return sources->count() > 1; }));
    emit sources->activated(sources->count() - 1);
    pick_file(home / "notes.bin");
    EXPECT_TRUE(test::eventually([&] {
        return window->findChild<ExplorerView*>()->findChild<QLabel*>()->text().contains(
            "Polyglot");
    }));
}

TEST_P(InGames, past_games_of_the_last_release_move_in_at_launch) {
    test::write_file(folders.data / "games/2026-01-01-120000-0001.pgn",
                     test::contents_of(test::case_file("formats/game-2.pgn")));
    launch();
    press("Ctrl+M");
    EXPECT_TRUE(test::eventually([&] { return browser().games()->size() == 1; }));
    EXPECT_EQ(browser().listed().value().shelf.kind, games::Shelf::Kind::mine);
}

TEST_P(InGames, a_damaged_library_is_reported_and_kept_and_a_game_played_meanwhile_is_not_lost) {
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

TEST_P(InGames, a_backup_is_made_while_the_window_is_open) {
    import_as_zoe();
    choose("back-up");
    pick_file(home / "all.zip");
    ASSERT_TRUE(card_says("all.zip"));
    EXPECT_TRUE(profile::is_backup(home / "all.zip"));
}

TEST_P(InGames, the_table_keeps_the_contract_of_an_item_model_beyond_its_first_page) {
    press("Ctrl+M");
    const QAbstractItemModelTester tester(list().model(),
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    std::string games;
    for (int number = 100; number < 300; ++number) {
        games += "[White \"P" + std::to_string(number) + "\"] 1. e4 *\n";
    }
    import(games);
    ASSERT_TRUE(test::eventually([&] {
        return column(Column::white).size() == 200 && column(Column::white).back() == "P100";
    }));
    type("p29");
    EXPECT_TRUE(test::eventually([&] { return column(Column::white).size() == 10; }));
    type("x");
    EXPECT_TRUE(lists(Column::white, {}));
}

} // namespace
} // namespace champion::ui
