#include "activities/play/starts.h"
#include "desktop/ui/play/rating_dialog.h"
#include "window_fixture.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QSpinBox>
#include <QTest>
#include <QTreeWidget>

namespace champion::ui {
namespace {

class Opponents : public InWindow {
protected:
    template <typename Control>
    Control& control(const QString& name) {
        for (Control* each : front().findChildren<Control*>()) {
            if (each->accessibleName() == name && each->isVisible()) {
                return *each;
            }
        }
        throw std::runtime_error("Nothing is called " + name.toStdString());
    }

    void enter(const QString& name, const QString& number) {
        auto& box = control<QSpinBox>(name);
        box.activateWindow(); // It takes its value as it loses the keyboard, so it must have had
                              // it.
        ASSERT_TRUE(QTest::qWaitForWindowActive(box.window(), 60'000));
        box.setFocus();
        box.selectAll();
        QTest::keyClicks(&box, number + '\t');
    }

    bool shows(const QString& words) {
        return std::ranges::any_of(front().findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains(words);
        });
    }
};

INSTANTIATE_TEST_SUITE_P(, Opponents, testing::Values(profile::View::flat));

TEST_P(Opponents, any_rating_can_be_chosen_and_stays_for_the_next_game) {
    press("Ctrl+N");
    dialog();
    enter("The computer's rating", "1330");
    EXPECT_TRUE(shows("Rated about 1330"));
    click_button("Start");
    EXPECT_EQ(match().seating().aimed_rating(), 1330);
    launch();
    EXPECT_EQ(match().seating().aimed_rating(), 1330);
    EXPECT_FALSE(match().seating().matches_user);
}

TEST_P(Opponents, a_rating_from_chess_com_is_converted_and_the_computer_matches_it) {
    press("Ctrl+N");
    click_button("Set my rating…");
    dialog<RatingDialog>();
    enter("Your rating", "1000");
    control<QComboBox>("Where you have that rating").setCurrentText("on Chess.com, rapid");
    click_button("Use This Rating");
    click_button("Start");
    EXPECT_EQ(settings().rating, (Rating{1400, 0, Rating::Origin::entered}));
    EXPECT_EQ(match().seating().aimed_rating(), 1400);
}

TEST_P(Opponents, level_eight_can_be_given_a_minute_and_then_forced_to_move) {
    press("Ctrl+N");
    dialog();
    control<QSlider>("Level").setValue(8);
    control<QComboBox>("Time to think").setCurrentText("1 min");
    click_button("Start");
    EXPECT_EQ(match().seating().thinking_time, 1min);
    type_moves("Nh3");
    choose("force");
    EXPECT_TRUE(test::eventually([&] { return match().position().move_number() == 2; }));
}

TEST_P(Opponents, a_game_starts_from_an_opening_by_its_name_and_says_that_it_is_not_rated) {
    press("Ctrl+N");
    click_button("Black");
    click_button("Opening");
    control<QLineEdit>("Opening").setText("ruy lopez");
    click_button("Start");
    EXPECT_EQ(match().position(), test::after("e4 e5 Nf3 Nc6 Bb5"));
    EXPECT_TRUE(shows("Not rated: the opening was chosen"));
}

TEST_P(Opponents, a_game_starts_at_odds) {
    press("Ctrl+N");
    click_button("Odds");
    control<QComboBox>("The man that is given").setCurrentText("the queen");
    click_button("Start");
    EXPECT_EQ(match().position(), play::at_odds(Color::black, Role::queen));
}

TEST_P(Opponents, the_explorer_shows_what_players_of_a_rating_choose) {
    play_a_friend();
    type_moves("e4");
    press("F7");
    click_button("Explorer");
    auto& source = control<QComboBox>("What the explorer looks at");
    emit source.activated(source.findText("Players of a rating"));
    const auto favourite_comes_to_be = [&](const QString& move) {
        return test::eventually([&] {
            const auto tables = front().findChildren<QTreeWidget*>();
            return std::ranges::any_of(tables, [&](const QTreeWidget* table) {
                return table->topLevelItemCount() == 20 && table->topLevelItem(0)->text(0) == move;
            });
        });
    };
    enter("The players' rating", "800");
    EXPECT_TRUE(favourite_comes_to_be("e5"));
    enter("The players' rating", "2400");
    EXPECT_TRUE(favourite_comes_to_be("c5"));
}

} // namespace
} // namespace champion::ui
