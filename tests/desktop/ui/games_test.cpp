// Finding games in the Games place and the explorer, as a player does.

#include "desktop/ui/analyse/analyse_panel.h"
#include "games_fixture.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>

namespace champion::ui {
namespace {

INSTANTIATE_TEST_SUITE_P(, InGames, testing::Values(profile::View::flat));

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
    ASSERT_TRUE(explores({"d6 1", "Nc6 1"}));
    click_row(tally(), 0);
    ASSERT_TRUE(lists(Column::result, {"Won"}));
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
    const auto* explorer = window->places().current().findChild<ExplorerView*>();
    auto* sources = explorer->findChild<QComboBox*>();
    ASSERT_TRUE(test::eventually([&] { return sources->count() > 1; }));
    emit sources->activated(sources->count() - 1);
    pick_file(home / "notes.bin");
    EXPECT_TRUE(test::eventually(
        [&] { return explorer->findChild<QLabel*>()->text().contains("Polyglot"); }));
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
