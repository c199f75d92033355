#include "desktop/ui/widgets/move_box.h"
#include "window_fixture.h"

#include <QTest>

namespace champion::ui {
namespace {

using Moving = InWindow;
IN_BOTH_VIEWS(Moving);
using MoveMenu = InWindow;
IN_BOTH_VIEWS(MoveMenu);

TEST_P(Moving, by_drag_clicks_typing_and_cursor_in_all_four_rotations) {
    play_a_friend();
    for (const char* towards_white : {"Down", "Right", "Up", "Left"}) {
        drag("e2"_sq, "e4"_sq);
        click("d7"_sq);
        click("d5"_sq);
        type_moves("Nf3");
        click("e7"_sq);
        for (const char* key : {"Ctrl+B", towards_white, "Space"}) {
            press(key);
        }
        ASSERT_EQ(match().position(), test::after("e4 d5 Nf3 e6")) << towards_white;
        while (is_enabled("undo")) {
            press("Ctrl+Z");
        }
        press("Ctrl+R");
    }
}

TEST_P(Moving, by_the_keypad_with_its_diagonals) {
    play_a_friend();
    type_moves("e4 d5");
    for (const char* key : {"Num+5", "Num+8", "Num+Up", "Num+5", "Num+7", "Escape", "Num+PgDown",
                            "Num+5", "Num+Home", "Num+Clear"}) {
        press(key);
    }
    EXPECT_EQ(match().position(), test::after("e4 d5 exd5"));
}

TEST_P(Moving, the_move_box_calls_up_no_keyboard_to_cover_the_board) {
    QInputMethodQueryEvent query(Qt::ImEnabled);
    ASSERT_EQ(window->focusWidget(), window->places().current().move_box());
    QCoreApplication::sendEvent(window->focusWidget(), &query);
    EXPECT_FALSE(query.value(Qt::ImEnabled).toBool());
}

TEST_P(Moving, the_move_box_keeps_no_history_of_what_was_entered) {
    type_moves("e5");
    EXPECT_FALSE(window->places().current().move_box()->isUndoAvailable());
}

TEST_P(Moving, an_illegal_drop_leaves_the_board_as_it_was) {
    const QImage before = board_picture();
    drag("e2"_sq, "e5"_sq);
    EXPECT_TRUE(card_says("cannot go from e2 to e5"));
    press("Escape");
    EXPECT_EQ(board_picture(), before);
}

TEST_P(Moving, a_promotion_offers_four_pieces_unless_it_is_always_a_queen) {
    launch({.fen = "8/P6k/8/8/8/8/8/K7 w"});
    play_a_friend();
    for (const auto& [name, role] :
         {std::pair("rook", Role::rook), {"bishop", Role::bishop}, {"queen", Role::queen}}) {
        drag("a7"_sq, "a8"_sq);
        click_button(name);
        EXPECT_EQ(match().position().at("a8"_sq).role(), role);
        press("Ctrl+Z");
    }
    type_moves("a8");
    press("N");
    EXPECT_EQ(match().position().at("a8"_sq).role(), Role::knight);
    press("Ctrl+Z");
    choose("always-queen");
    drag("a7"_sq, "a8"_sq);
    EXPECT_EQ(match().position().at("a8"_sq).role(), Role::queen);
}

TEST_P(Moving, a_rematch_changes_the_colours) {
    play_a_friend();
    type_moves("f3 e5 g4 Qh4");
    ASSERT_TRUE(card_says("Checkmate"));
    click_button("Rematch");
    EXPECT_EQ(match().position(), Position());
    EXPECT_EQ(match().seating().first_player, Color::black);
}

TEST_P(MoveMenu, undo_lets_the_user_move_for_the_computer_and_redo_puts_it_back) {
    EXPECT_FALSE(is_enabled("undo") || is_enabled("redo") || is_enabled("force") ||
                 is_enabled("let-computer-move"));
    type_moves("e4");
    press("Ctrl+F");
    ASSERT_TRUE(test::eventually([&] { return match().permissions().awaits_user(); }));
    const Position answered = match().position();
    click_button("Undo");
    EXPECT_TRUE(card_says("move for Black"));
    press("Ctrl+Y");
    EXPECT_EQ(match().position(), answered);
    press("Ctrl+Z");
    press("Ctrl+G");
    EXPECT_TRUE(test::eventually([&] { return match().position().turn() == Color::white; }));
}

TEST_P(MoveMenu, a_suggestion_is_shown_and_a_click_or_a_key_plays_it) {
    launch({.fen = "6k1/5ppp/8/8/8/8/8/R3K3 w"});
    EXPECT_FALSE(is_enabled("play-suggestion"));
    press("Ctrl+H");
    ASSERT_TRUE(card_says("rook from a1 to a8"));
    click_button("Play it");
    EXPECT_TRUE(match().is_over());
    press("Ctrl+Z");
    click_button("Suggest");
    ASSERT_TRUE(card_says("checkmate"));
    press("Ctrl+Return");
    EXPECT_TRUE(match().is_over());
}

TEST_P(MoveMenu, keys_clicks_and_the_wheel_step_through_the_game) {
    play_a_friend();
    type_moves("e4 e5 Nf3");
    const auto viewed_ply = [&] {
        return match().game().tree.ply(match().presentation().viewed());
    };
    for (const auto& [keys, ply] :
         {std::pair("Alt+Left", 2), {"Alt+Home", 0}, {"Alt+Right", 1}, {"Alt+End", 3}}) {
        press(keys);
        EXPECT_EQ(viewed_ply(), ply) << keys;
    }
    ASSERT_EQ(listed_moves(), "e4 e5 Nf3");
    auto* list = window->findChild<MoveListView*>();
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->cells()[1].area.center());
    EXPECT_EQ(viewed_ply(), 1);
    QWheelEvent wheel({}, {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(list->viewport(), &wheel);
    EXPECT_EQ(viewed_ply(), 2);
    EXPECT_EQ(match().position(), test::after("e4 e5 Nf3"));
}

TEST_P(MoveMenu, the_history_is_written_in_the_chosen_notation) {
    play_a_friend();
    type_moves("e4 Nf6 e5 d5 exd6");
    EXPECT_EQ(listed_moves(), "e4 Nf6 e5 d5 exd6 ep");
    choose("history");
    click_button("&Coordinate (g1-f3)");
    EXPECT_EQ(listed_moves(), "e2-e4 g8-f6 e4-e5 d7-d5 e5xd6 ep");
    for (const char* button :
         {"&Standard (Ng1-f3)", "Classic &marks (: and ++)", "&Figurines", "Done"}) {
        click_button(button);
    }
    EXPECT_EQ(listed_moves(), "e2-e4 ♘g8-f6 e4-e5 d7-d5 e5:d6 ep");
}

TEST_P(MoveMenu, the_rate_of_movement_takes_effect_at_once) {
    choose("pace");
    EXPECT_NE(dialog().findChild<BoardWidget*>(), nullptr);
    press("End");
    click_button("Done");
    EXPECT_EQ(settings().pace, profile::Settings::slowest_pace);
    play_a_friend();
    const Instant before = current_instant();
    services->host.send(input::TypeMove{"e4"});
    EXPECT_GE(window->board().time_until_landing() + (current_instant() - before), 900ms);
}

} // namespace
} // namespace champion::ui
