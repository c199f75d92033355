// From a file of games to Insights, and on to Train, as a player works them.

#include "desktop/ui/games/game_list_view.h"
#include "desktop/ui/train/openings_page.h"
#include "window_fixture.h"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTest>

namespace champion::ui {
namespace {

class Improving : public InWindow {
protected:
    const train::Trainer& trainer() { return services->train().trainer(); }

    bool shows(const QString& words) {
        return test::eventually([&] {
            return std::ranges::any_of(window->findChildren<QLabel*>(), [&](const QLabel* label) {
                return label->isVisible() && label->text().contains(words);
            });
        });
    }

    void click_row(const QString& start) {
        QListWidgetItem* row = nullptr;
        ASSERT_TRUE(test::eventually([&] {
            for (const QListWidget* list : window->findChildren<QListWidget*>()) {
                row = row != nullptr || !list->isVisible()
                          ? row
                          : list->findItems(start, Qt::MatchStartsWith).value(0);
            }
            return row != nullptr;
        })) << start.toStdString();
        QListWidget* list = row->listWidget();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(row).center());
    }

    void review_twelve_losses() {
        std::string games;
        for (int number = 0; number < 12; ++number) {
            games += "[White \"<b>Ben " + std::to_string(number) +
                     "\"] [Black \"Anna\"] 1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0\n\n";
        }
        test::write_file(home / "mine.pgn", games);
        choose("import-games");
        pick_file(home / "mine.pgn");
        ASSERT_TRUE(card_says("That name is in 12"));
        click_button("This is me");
        ASSERT_TRUE(
            test::eventually([this] { return services->library.overview().users_games == 12; }));
        click_row("Insights");
        ASSERT_TRUE(shows("Games reviewed: 0 of 12"));
        click_button("Review 12 games");
        ASSERT_TRUE(card_says("Games reviewed: 12."));
        click_button("Dismiss");
        ASSERT_TRUE(shows("3... Nf6 in the"));
    }
};

TEST_P(Improving, advice_leads_to_its_games_and_to_mending_the_line) {
    review_twelve_losses();
    click_button("See the games");
    ASSERT_TRUE(test::eventually([this] { return !services->games.browser().is_searching(); }));
    click_button("Open");
    EXPECT_TRUE(analyses("e4 e5 Qh5 Nc6 Bc4 Nf6"));
    press("Ctrl+M");
    click_row("Insights");
    click_button("Fix the line");
    ASSERT_TRUE(card_says("You keep playing 3... Nf6"));
    drag("g7"_sq, "g6"_sq);
    click_button("Add to my repertoire");
    launch();
    press("F8");
    click_row("3 moves of your openings");
    for (const auto& [reached, move] :
         {std::pair("e4", "e5"), {"e4 e5 Qh5", "Nc6"}, {"e4 e5 Qh5 Nc6 Bc4", "g6"}}) {
        ASSERT_TRUE(test::eventually([&, reached = reached] {
            return trainer().line().position() == test::after(reached);
        }));
        type_moves(move);
    }
    EXPECT_TRUE(card_says("without a slip"));
}

TEST_P(Improving, today_starts_with_a_mistake_from_a_bulk_review_and_is_remembered) {
    review_twelve_losses();
    press("F8");
    ASSERT_TRUE(test::eventually([this] { return services->train().has_material(); }));
    click_button("Start");
    ASSERT_TRUE(shows("What is White's threat?"));
    EXPECT_TRUE(shows("against <b>Ben"));
    drag("h5"_sq, "f7"_sq);
    click_button("Now find a better move");
    type_moves("Qe7");
    ASSERT_TRUE(test::eventually([this] { return !trainer().practice().days.empty(); }));
    click_button("Analyse");
    EXPECT_EQ(window->places().name(), Places::Name::analyse);
    launch();
    press("F8");
    EXPECT_EQ(trainer().plan().step(schedule::Part::mistakes)->done, (schedule::Tally{1, 1}));
    click_row("Lesson:");
    click_button("Back to Today");
    EXPECT_EQ(window->places().name(), Places::Name::train);
}

TEST_P(Improving, a_repertoire_is_imported_noted_warned_of_and_exported) {
    const auto choose_in_menu = [this](const QString& text) {
        click_button("More");
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        ASSERT_NE(menu, nullptr);
        const QList<QAction*> actions = menu->actions();
        menu->setActiveAction(*std::ranges::find(actions, text, &QAction::text));
        QTest::keyClick(menu, Qt::Key_Return);
    };
    test::write_file(home / "lines.pgn", "1. f3 e5 *");
    press("F8");
    click_button("Openings");
    choose_in_menu("Add a PGN File or Lichess Study…");
    pick_file(home / "lines.pgn");
    ASSERT_TRUE(card_says("Positions added: 3."));
    type_moves("f3 e5");
    QTest::keyClicks(window->findChild<QLineEdit*>("note"), "Take care");
    type_moves("g4");
    EXPECT_TRUE(card_says("checkmate"));
    choose_in_menu("Export as PGN…");
    pick_file(home / "out.pgn");
    ASSERT_TRUE(card_says("out.pgn"));
    EXPECT_THAT(test::contents_of(home / "out.pgn"), testing::HasSubstr("1. f3 e5 {Take care} *"));
}

INSTANTIATE_TEST_SUITE_P(, Improving, testing::Values(profile::View::flat));

} // namespace
} // namespace champion::ui
