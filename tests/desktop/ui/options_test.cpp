// Options that say why they are disabled, and names that stay with their people.

#include "window_fixture.h"

#include <QLineEdit>
#include <QToolTip>

namespace champion::ui {
namespace {

using Options = InWindow;
INSTANTIATE_TEST_SUITE_P(, Options, testing::Values(profile::View::flat));

TEST_P(Options, every_disabled_command_and_button_says_why_in_every_place) {
    for (const char* place : {"learn", "guide", "train", "play", "set-up"}) {
        choose(place);
        for (const QAction* action : window->commands().findChildren<QAction*>()) {
            if (action->isVisible() && !action->isEnabled()) {
                EXPECT_TRUE(action->toolTip().endsWith('.')) << action->text().toStdString();
            }
        }
        for (const QAbstractButton* button : window->findChildren<QAbstractButton*>()) {
            if (button->isVisible() && !button->isEnabled()) {
                EXPECT_FALSE(button->accessibleDescription().isEmpty())
                    << button->text().toStdString();
            }
        }
    }
}

TEST_P(Options, the_shortcut_of_a_disabled_command_says_why) {
    press("Ctrl+Z");
    EXPECT_EQ(QToolTip::text(), "Undo: No move has been played.");
}

TEST_P(Options, sixteen_colours_is_plain_mode_and_cancel_puts_it_back) {
    choose("graphics");
    click_button("16 colours");
    EXPECT_TRUE(window->commands().action("plain").isChecked());
    click_button("Cancel");
    EXPECT_EQ(settings().plain, profile::Plain::automatic);
}

TEST_P(Options, giving_white_to_the_computer_does_not_give_it_the_users_name) {
    services->host.send(play::event::Reseat{{.names = {"Ada", ""}}});
    for (const auto& [button, colour] :
         {std::pair("White", Color::black), {"Swap", Color::white}}) {
        choose("opponent");
        click_button(button);
        click_button("Apply");
        EXPECT_EQ(match().seating(), (play::Seating{colour, {"Ada", ""}}));
    }
}

TEST_P(Options, the_computer_does_not_take_a_friends_name_with_their_seat) {
    services->host.send(play::event::Reseat{{.names = {"Ada", "Bo"}, .against_computer = false}});
    choose("opponent");
    click_button("White");
    click_button("Apply");
    EXPECT_EQ(match().seating(), (play::Seating{Color::black, {"Ada", ""}}));
}

TEST_P(Options, the_players_of_an_opened_file_are_not_the_names_for_later_games) {
    services->settings.change([](profile::Settings& usual) { usual.seating.names[0] = "Ada"; });
    test::write_file(home / "old.pgn", "[White \"Morphy\"][Black \"Isouard\"] 1. e4 e5 1-0");
    launch({.file = home / "old.pgn", .is_to_play = true});
    ASSERT_TRUE(comes_to("e4 e5"));
    launch();
    choose("opponent");
    click_button("Black");
    click_button("Apply");
    EXPECT_EQ(match().seating().names[0], "Morphy");
    EXPECT_EQ(settings().seating.names, (std::array<std::string, 2>{"Ada", ""}));
    click_button("Rematch");
    EXPECT_EQ(match().seating().names, (std::array<std::string, 2>{"Ada", ""}));
}

} // namespace
} // namespace champion::ui
