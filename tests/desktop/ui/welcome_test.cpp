#include "desktop/ui/learn/path_panel.h"
#include "desktop/ui/learn/sheet_view.h"
#include "desktop/ui/play/welcome_view.h"
#include "window_fixture.h"

#include <QLineEdit>
#include <QMenu>
#include <QTest>

namespace champion::ui {
namespace {

class Newcomer : public InWindow {
protected:
    WelcomeView& welcome() { return *window->findChild<WelcomeView*>(); }
    const learn::PathCourse& course() { return services->path().course(); }

    void choose_in_welcome(const QString& title) {
        auto* list = welcome().findChild<QListWidget*>();
        const QList<QListWidgetItem*> rows = list->findItems(title, Qt::MatchExactly);
        ASSERT_EQ(rows.size(), 1);
        list->scrollToItem(rows.front());
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(rows.front()).center());
    }

    /// The game is put on the board one move before its end.
    void play_last_move(std::string_view moves, const QString& last, Color user) {
        play::Record record = play::new_record(Position(), Variant::standard,
                                               {.first_player = user, .level = 1}, "2026.01.01");
        const Line line = test::line(moves);
        for (const Move move : line.moves()) {
            record.live = record.game.tree.add(record.live, move);
        }
        services->host.begin(record);
        type_moves(last);
    }
};

TEST_P(Newcomer, may_pass_over_the_welcome_and_just_move) {
    EXPECT_TRUE(welcome().isVisible());
    drag("e2"_sq, "e4"_sq);
    EXPECT_TRUE(test::eventually([&] { return !welcome().isVisible(); }));
    EXPECT_EQ(match().game().tree.line_to(match().live()).moves().at(0),
              test::move(Position(), "e4"));
}

TEST_P(Newcomer, is_one_click_from_a_first_move_and_is_led_back_there_after_a_restart) {
    choose_in_welcome("I am new to chess");
    drag("d2"_sq, "d6"_sq);
    click_button("Continue");
    EXPECT_EQ(course().progress().steps_done, 1);
    launch();
    EXPECT_EQ(match().seating().level, 1);
    EXPECT_EQ(settings().rating.value, 400);
    EXPECT_EQ(settings().preferences.coaching, Coaching::warnings);
    choose_in_welcome("Go on along your path");
    EXPECT_TRUE(window->findChild<SheetView*>()->isVisible());
    EXPECT_EQ(course().sheet().value().steps_done, 1);
}

TEST_P(Newcomer, switches_the_coach_with_a_button_that_says_how_it_stands) {
    click_button("Coach: off");
    EXPECT_EQ(settings().preferences.coaching, Coaching::warnings);
    click_button("Coach: on");
    EXPECT_EQ(settings().preferences.coaching, Coaching::off);
}

TEST_P(Newcomer, gets_the_comments_back_when_the_coach_is_switched_on_again) {
    choose("coach-comments");
    press("F4");
    launch();
    ASSERT_EQ(settings().preferences.coaching, Coaching::off);
    press("F4");
    EXPECT_EQ(settings().preferences.coaching, Coaching::comments);
}

TEST_P(Newcomer, is_told_of_the_new_colour_in_a_rematch) {
    play_last_move("e4 e5 Qh5 Nc6 Bc4 Nf6", "Qxf7", Color::white);
    click_button("Rematch");
    EXPECT_TRUE(card_says("You have Black this time."));
}

TEST_P(Newcomer, who_wins_sees_no_crosses_until_asking_and_is_offered_the_next_level) {
    services->path().send(learn::event::TakeUp{"game-1"});
    play_last_move("e4 e5 Qh5 Nc6 Bc4 Nf6", "Qxf7", Color::white);
    EXPECT_EQ(match().display().card().value().tone, Card::Tone::victory);
    EXPECT_TRUE(match().display().board_state().marks.covered.empty());
    EXPECT_EQ(course().progress().stars_at("game-1"), 3);
    click_button("Why is it mate?");
    EXPECT_TRUE(match().display().board_state().marks.covered.any());
    press("Escape");
    click_button("Play the next level");
    EXPECT_EQ(match().seating().level, 2);
    EXPECT_FALSE(match().is_over());
}

TEST_P(Newcomer, plays_a_stages_game_and_the_next_level_with_the_usual_choices_left_alone) {
    services->settings.change([](profile::Settings& settings) {
        settings.seating = {.first_player = Color::black, .level = 5};
        settings.conditions.tournament = true;
    });
    const profile::Settings before = settings();
    window->places().open_path(learn::event::TakeUp{"game-1"});
    emit window->findChild<PathPanel*>()->stage_game_wanted(1);
    EXPECT_EQ(match().seating().level, 1);
    EXPECT_EQ(settings().seating, before.seating);
    EXPECT_EQ(settings().conditions, before.conditions);

    play_last_move("e4 e5 Qh5 Nc6 Bc4 Nf6", "Qxf7", Color::white);
    click_button("Play the next level");
    EXPECT_EQ(match().seating().first_player, Color::white);
    EXPECT_FALSE(match().live_game().record().conditions.tournament);
}

TEST_P(Newcomer, who_loses_is_offered_the_coach) {
    type_moves("e4");
    ASSERT_TRUE(test::eventually([&] { return match().permissions().awaits_user(); }));
    choose("resign");
    click_button("Resign now");
    ASSERT_TRUE(card_says("resigned"));
    ASSERT_TRUE(
        test::eventually([&] { return match().display().card()->tone == Card::Tone::result; }));
    click_button("Play with the coach");
    EXPECT_EQ(settings().preferences.coaching, Coaching::warnings);
    EXPECT_FALSE(match().is_over());
}

TEST_P(Newcomer, gets_a_profile_with_none_of_the_first_one_s_games_or_progress) {
    choose_in_welcome("I am new to chess");
    press("F5");
    type_moves("d4");
    choose("add-profile");
    QTest::keyClicks(dialog().findChild<QLineEdit*>(), "<b>Sam & Co");
    click_button("OK");
    ASSERT_TRUE(test::eventually([&] { return !window->isVisible(); }));
    EXPECT_TRUE(services->profiles.is_switching());

    launch();
    EXPECT_EQ(settings().seating.names[0], "<b>Sam & Co");
    EXPECT_FALSE(course().progress().has_begun());
    EXPECT_TRUE(welcome().isVisible());
    choose("profile-1");
    ASSERT_TRUE(test::eventually([&] { return !window->isVisible(); }));

    launch();
    EXPECT_TRUE(course().progress().has_begun());
    EXPECT_TRUE(match().is_in_progress());
}

TEST_P(Newcomer, finds_no_menu_with_more_than_fifteen_items) {
    for (const QMenu* menu : window->commands().findChildren<QMenu*>()) {
        EXPECT_LE(std::ranges::count_if(
                      menu->actions(),
                      [](const QAction* row) { return row->isVisible() && !row->isSeparator(); }),
                  15)
            << menu->title().toStdString();
    }
}

IN_BOTH_VIEWS(Newcomer);

} // namespace
} // namespace champion::ui
