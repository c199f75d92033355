#include "desktop/ui/play/clock_dialog.h"
#include "window_fixture.h"

#include <QScrollBar>
#include <QTest>

namespace champion::ui {
namespace {

class WithArbiter : public InWindow {};
IN_BOTH_VIEWS(WithArbiter);

TEST_P(WithArbiter, tugging_at_an_enemy_piece_is_explained_and_drawn) {
    const QImage before = board_picture();
    drag("e7"_sq, "e5"_sq);
    EXPECT_TRUE(card_says("belongs to Black"));
    EXPECT_NE(board_picture(), before);
}

TEST_P(WithArbiter, a_card_shows_all_its_words_at_any_width_where_there_is_room) {
    const auto* words = window->findChild<CardView*>()->findChild<QScrollArea*>();
    for (int width = 1100; width < 1400; width += 28) {
        window->resize(width, 800);
        for (const char* move : {"e5", "Bc4", "Nd3", "O-O", "d3d4"}) {
            type_moves(move);
            QTest::qWait(10);
            EXPECT_TRUE(test::eventually([&] { return !words->verticalScrollBar()->isVisible(); }));
        }
    }
}

TEST_P(WithArbiter, in_the_smallest_window_a_card_does_not_crush_the_moves) {
    window->resize(window->minimumSize());
    play_a_friend();
    type_moves("e4 d5 exd5 Qxd5 a3 a6 a3b3");
    ASSERT_TRUE(card_says("cannot go"));
    const QWidget* history = window->findChild<MoveListView*>()->parentWidget();
    QTest::qWait(100);
    EXPECT_TRUE(
        test::eventually([&] { return history->height() >= history->minimumSizeHint().height(); }));
}

TEST_P(WithArbiter, under_touch_move_a_click_binds_and_a_click_with_shift_does_not) {
    play_a_friend();
    choose("touch-move");
    BoardWidget& board = window->board();
    QTest::mouseClick(&board, Qt::LeftButton, Qt::ShiftModifier,
                      board.centre_of("a2"_sq).toPoint());
    click("g1"_sq);
    drag("e2"_sq, "e4"_sq);
    EXPECT_TRUE(card_says("touched the knight on g1"));
}

TEST_P(WithArbiter, a_tournament_game_with_a_custom_clock_is_played_to_a_flag_fall) {
    press("Ctrl+N");
    click_button("A friend");
    click_button("Tournament rehearsal");
    click_button("Custom clock…");
    dialog<ClockDialog>();
    click_button("Opponent starts with");
    for (QSpinBox* box : dialog<ClockDialog>().findChildren<QSpinBox*>()) {
        if (box->accessibleName().startsWith("Opponent")) {
            box->setValue(box->suffix() == " s" ? 1 : 0);
        }
    }
    click_button("Use This Clock");
    click_button("Start");
    click_button("Start the clocks");
    drag("e2"_sq, "e4"_sq);
    EXPECT_FALSE(is_enabled("undo"));
    press("Return");
    EXPECT_TRUE(card_says("Black ran out of time"));
    EXPECT_EQ(match().game().result, Result::white_wins);
}

TEST_P(WithArbiter, resigning_against_a_bare_king_is_ruled_a_draw) {
    launch({.fen = "8/8/4k3/8/8/2R1K3/8/8 w - - 0 60"});
    choose("resign");
    click_button("Resign now");
    EXPECT_TRUE(card_says("so the game is drawn"));
    EXPECT_EQ(match().game().result, Result::draw);
}

} // namespace
} // namespace champion::ui
