#include "desktop/help/manual_window.h"
#include "window_fixture.h"

#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QTest>
#include <QTextBrowser>
#include <cmath>
#include <set>

namespace champion::ui {
namespace {

using OtherMenus = InWindow;
IN_BOTH_VIEWS(OtherMenus);

bool has_label(const QWidget& parent, const QString& words) {
    return std::ranges::any_of(parent.findChildren<QLabel*>(),
                               [&](const QLabel* label) { return label->text().contains(words); });
}

TEST_P(OtherMenus, switch_sides_turns_the_board_and_the_computer_moves) {
    choose("rotate-90");
    board_picture();
    const QPointF a1 = window->board().centre_of("a1"_sq);
    press("Ctrl+T");
    board_picture();
    EXPECT_LT((window->board().centre_of("h8"_sq) - a1).manhattanLength(), 1);
    EXPECT_TRUE(test::eventually([&] { return match().position().turn() == Color::black; }));
}

TEST_P(OtherMenus, a_premove_is_played_when_the_computer_has_answered) {
    choose("premoves");
    services->host.send(input::TypeMove{"a3"});
    emit window->board().gestured({"g1"_sq, "f3"_sq});
    EXPECT_TRUE(test::eventually(
        [&] { return match().position().at("f3"_sq) == Piece(Color::white, Role::knight); }));
}

TEST_P(OtherMenus, opponent_changes_names_seat_and_level_in_mid_game) {
    play_a_friend();
    type_moves("e4");
    press("Ctrl+L");
    dialog().findChildren<QLineEdit*>()[0]->setText("<b>Zoë</b> &");
    dialog().findChild<QSlider*>()->setValue(5);
    click_button("Swap");
    click_button("White");
    click_button("Apply");
    EXPECT_EQ(match().seating(), (play::Seating{Color::black, {"<b>Zoë</b> &", ""}, true, 5}));
    EXPECT_EQ(settings().seating, match().seating());
    EXPECT_TRUE(
        std::ranges::any_of(window->findChildren<PlayerCard*>(), [](const PlayerCard* card) {
            return card->facts().name == "<b>Zoë</b> &";
        }));
}

TEST_P(OtherMenus, each_board_command_changes_the_picture_and_can_be_undone) {
    const QImage before = board_picture();
    const bool flat = GetParam() == profile::View::flat;
    for (const auto& [change, undo] : {std::pair("Ctrl+K", "Ctrl+K"),
                                       {"Ctrl+B", "Escape"},
                                       {flat ? "Ctrl+3" : "Ctrl+2", flat ? "Ctrl+2" : "Ctrl+3"}}) {
        press(change);
        EXPECT_NE(board_picture(), before) << change;
        press(undo);
        EXPECT_EQ(board_picture(), before) << undo;
    }
    QTest::mousePress(&window->board(), Qt::MiddleButton, {}, {100, 100});
    QTest::mouseMove(&window->board(), {160, 120});
    QTest::mouseRelease(&window->board(), Qt::MiddleButton, {}, {160, 120});
    EXPECT_EQ(is_enabled("reset-view"), !flat);
    EXPECT_EQ(board_picture() == before, flat);
    press("Ctrl+0");
    EXPECT_EQ(board_picture(), before);
    press("F11");
    EXPECT_TRUE(window->isFullScreen());
}

TEST_P(OtherMenus, sound_with_no_audio_device_is_no_error_and_can_be_turned_off) {
    play_a_friend();
    type_moves("e4");
    services->sound_player.play(Sound::move);
    EXPECT_FALSE(match().display().card());
    press("Ctrl+Shift+M");
    EXPECT_FALSE(settings().sound);
}

TEST_P(OtherMenus, the_appearance_changes_at_once) {
    choose("light");
    EXPECT_GT(window->grab().toImage().pixelColor(window->width() - 4, 200).lightness(), 200);
    choose("dark");
    EXPECT_LT(window->grab().toImage().pixelColor(window->width() - 4, 200).lightness(), 50);
}

TEST_P(OtherMenus, help_opens_the_manual_the_shortcuts_and_about) {
    press("Ctrl+/");
    EXPECT_TRUE(has_label(dialog(), "Ctrl+Shift+S"));
    click_button("Close");
    choose("about");
    EXPECT_TRUE(has_label(dialog(), "Version 0."));
    click_button("Close");
    press("F1");
    auto* page = window->findChild<help::ManualWindow*>()->findChild<QTextBrowser*>();
    const QString contents = page->toPlainText();
    EXPECT_TRUE(page->isVisible());
    press("Shift+F1");
    EXPECT_NE(page->toPlainText(), contents);
}

TEST_P(OtherMenus, no_two_commands_share_a_key_and_none_is_a_letter_that_starts_a_move) {
    std::set<QKeySequence> taken;
    for (const QAction* action : window->commands().findChildren<QAction*>()) {
        for (const QKeySequence& keys : action->shortcuts()) {
            EXPECT_TRUE(taken.insert(keys).second) << keys.toString().toStdString();
            EXPECT_TRUE(keys[0].keyboardModifiers() != Qt::NoModifier ||
                        keys[0].key() >= Qt::Key_F1 || keys[0].key() == Qt::Key_X);
        }
    }
    EXPECT_GT(taken.size(), 30);
}

/// As the Web Content Accessibility Guidelines define it.
double contrast_between(const QColor& a, const QColor& b) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double c) {
            return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF()) + 0.05;
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

TEST(Theme, all_text_has_a_contrast_of_at_least_4_5) {
    for (const Theme& each : {dark_theme(), light_theme()}) {
        for (const QColor& ink : {each.text, each.muted, each.accent, each.advice, each.warning}) {
            for (const QColor& ground : {each.window, each.panel, each.raised, each.selected,
                                         each.advice_fill, each.warning_fill, each.result_fill}) {
                EXPECT_GE(contrast_between(ink, ground), 4.5)
                    << (ink.name() + ground.name()).toStdString();
            }
        }
        EXPECT_GE(contrast_between(each.on_accent, each.accent), 4.5);
    }
}

} // namespace
} // namespace champion::ui
