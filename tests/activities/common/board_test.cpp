#include "activities/common/board/board.h"
#include "support/chess.h"

#include <gtest/gtest.h>

namespace champion::board {
namespace {

class Hand : public testing::Test {
protected:
    Hand() { show(Position()); }

    void show(const Position& position) {
        BoardState board_state = board_state_of(position, Move{});
        offer_moves(board_state, position);
        board.show(board_state, now);
        now += 5s;
    }
    std::optional<Gesture> press(Square square) {
        return board.press({square, centre_of(square)}, now);
    }
    std::optional<Gesture> click(Square square) {
        const auto gesture = press(square);
        return gesture ? gesture : board.release(now);
    }
    std::optional<Gesture> drag(Square from, Point to) {
        press(from);
        board.drag(to);
        return board.release(now);
    }
    Marks marks() const { return board.scene(now).marks; }

    Board board;
    Instant now{1h};
};

TEST_F(Hand, a_click_selects_a_piece_and_shows_its_targets) {
    show(test::after("e4 d5"));
    EXPECT_FALSE(click("e4"_sq));
    EXPECT_EQ(marks().selected, Bitboard("e4"_sq));
    EXPECT_EQ(marks().targets, Bitboard("e5"_sq));
    EXPECT_EQ(marks().captures, Bitboard("d5"_sq));
}

TEST_F(Hand, a_card_s_dot_on_a_piece_is_shown_as_a_capture) {
    BoardState board_state = board_state_of(test::after("e4 d5"), Move{});
    board_state.marks.add({.targets = "e5"_sq | "d5"_sq});
    board.show(board_state, now);
    EXPECT_EQ(marks().targets, Bitboard("e5"_sq));
    EXPECT_EQ(marks().captures, Bitboard("d5"_sq));
}

TEST_F(Hand, a_second_click_moves_the_piece) {
    click("g1"_sq);
    EXPECT_EQ(click("f3"_sq), (Gesture{"g1"_sq, "f3"_sq}));
    EXPECT_TRUE(marks().selected.empty());
}

TEST_F(Hand, clicking_the_piece_again_puts_it_down_and_clicking_another_takes_that) {
    click("g1"_sq);
    EXPECT_FALSE(click("b1"_sq));
    EXPECT_EQ(marks().selected, Bitboard("b1"_sq));
    EXPECT_FALSE(click("b1"_sq));
    EXPECT_TRUE(marks().selected.empty());
}

TEST_F(Hand, the_other_sides_pieces_cannot_be_picked_up) {
    EXPECT_EQ(drag("e7"_sq, centre_of("e5"_sq)), (Gesture{"e7"_sq, "e5"_sq})) << "It is reported.";
    EXPECT_EQ(board.take_touched(), "e7"_sq);
    EXPECT_TRUE(board.scene(now).moving.empty());
}

TEST_F(Hand, a_drawing_is_rubbed_out_by_drawing_it_again_or_by_a_click) {
    const auto draw = [&](Square from, Square to) {
        board.sketch().begin(from);
        board.sketch().extend(to);
        board.sketch().end();
    };
    draw("e2"_sq, "e4"_sq);
    draw("d5"_sq, "d5"_sq);
    draw("g1"_sq, "f3"_sq);
    draw("e2"_sq, "e4"_sq);
    EXPECT_EQ(marks().arrows, (std::vector<Arrow>{{"d5"_sq, "d5"_sq, Arrow::Meaning::drawn},
                                                  {"g1"_sq, "f3"_sq, Arrow::Meaning::drawn}}));
    click("a5"_sq);
    EXPECT_EQ(marks(), Marks());
}

TEST_F(Hand, clicking_the_king_and_then_its_rook_castles) {
    show(test::position("4k3/8/8/8/8/8/8/4K2R w K -"));
    click("e1"_sq);
    EXPECT_EQ(click("h1"_sq), (Gesture{"e1"_sq, "h1"_sq}));
}

TEST_F(Hand, a_dragged_piece_follows_the_pointer_and_marks_where_it_would_land) {
    press("e2"_sq);
    board.drag({4.3f, 3.6f});
    const Scene scene = board.scene(now);
    EXPECT_FALSE(scene.resting.at("e2"_sq));
    ASSERT_EQ(scene.moving.size(), 1);
    EXPECT_EQ(scene.moving[0].at, (Point{4.3f, 3.6f}));
    EXPECT_EQ(scene.marks.hovered, Bitboard("e4"_sq));
    EXPECT_EQ(board.release(now), (Gesture{"e2"_sq, "e4"_sq}));
}

TEST_F(Hand, a_trembling_click_on_the_head_of_a_tall_piece_is_not_a_move) {
    board.press({"e1"_sq, centre_of("e2"_sq)}, now);
    board.drag({4.55f, 1.6f});
    EXPECT_FALSE(board.release(now));
    EXPECT_EQ(marks().selected, Bitboard("e1"_sq));
}

TEST_F(Hand, a_piece_that_cannot_be_taken_does_not_shield_the_target_behind_it) {
    show(test::position("4k3/8/8/8/8/4n3/R7/K7 w - -"));
    click("a2"_sq);
    EXPECT_EQ(board.press({"e3"_sq, centre_of("e2"_sq)}, now), (Gesture{"a2"_sq, "e2"_sq}));
}

TEST_F(Hand, a_refused_drop_glides_back) {
    EXPECT_EQ(drag("e2"_sq, centre_of("e6"_sq)), (Gesture{"e2"_sq, "e6"_sq}));
    const Scene midway = board.scene(now + (board.landing() - now) / 2);
    ASSERT_EQ(midway.moving.size(), 1);
    EXPECT_NEAR(midway.moving[0].at.y, 3.5, 0.1);
    EXPECT_EQ(board.scene(board.landing()).resting, Placement::starting());
}

TEST_F(Hand, an_accepted_drop_settles_from_where_it_was_let_go) {
    drag("e2"_sq, {4.3f, 3.6f});
    board.show(board_state_of(test::after("e4"), Move{}), now);
    EXPECT_EQ(board.scene(now).moving.at(0).at, (Point{4.3f, 3.6f}));
}

TEST_F(Hand, a_drop_beside_the_board_has_no_square) {
    EXPECT_EQ(drag("e2"_sq, {9, 3}), (Gesture{"e2"_sq, std::nullopt}));
}

TEST_F(Hand, the_piece_in_the_hand_is_let_go_when_it_may_no_longer_move) {
    press("e2"_sq);
    board.drag(centre_of("e4"_sq));
    show(test::after("d4"));
    EXPECT_FALSE(board.release(now));
    EXPECT_EQ(board.scene(now).resting, test::after("d4").placement());
}

TEST_F(Hand, the_cursor_picks_up_and_drops) {
    board.move_cursor(0, 1);
    EXPECT_EQ(marks().cursor, Bitboard("e2"_sq));
    EXPECT_FALSE(board.press_at_cursor(now));
    board.move_cursor(0, 1);
    EXPECT_EQ(board.press_at_cursor(now), (Gesture{"e2"_sq, "e3"_sq}));
}

TEST_F(Hand, up_is_up_on_the_screen_in_all_four_rotations) {
    const std::array expected{"e3"_sq, "f2"_sq, "e1"_sq, "d2"_sq};
    for (int quarters = 0; quarters < 4; ++quarters) {
        board = Board();
        show(Position());
        board.viewer().put_white_at(turned(Edge::bottom, quarters), now, 0ms);
        board.move_cursor(0, 0);
        board.move_cursor(0, 1);
        EXPECT_EQ(marks().cursor, Bitboard(expected.at(quarters))) << quarters;
    }
}

TEST_F(Hand, escape_puts_the_piece_back_and_then_hides_the_cursor) {
    board.move_cursor(0, 0);
    board.press_at_cursor(now);
    EXPECT_TRUE(board.cancel(now));
    EXPECT_TRUE(marks().selected.empty());
    EXPECT_TRUE(board.cancel(now));
    EXPECT_TRUE(marks().cursor.empty());
    EXPECT_FALSE(board.cancel(now));
}

TEST(Viewer, the_board_turns_the_short_way_and_then_rests) {
    const Instant now{1h};
    Viewer viewer;
    viewer.put_white_at(Edge::left, now, 400ms);
    EXPECT_EQ(viewer.viewpoint(now + 200ms), (Viewpoint{.turn = 315, .in_motion = true}));
    EXPECT_EQ(viewer.viewpoint(viewer.end()), Viewpoint{.turn = 270});
}

TEST(Viewer, an_orbit_stays_above_the_table_and_can_be_undone) {
    const Instant now{1h};
    Viewer viewer;
    viewer.orbit(100, -500, now);
    EXPECT_EQ(viewer.viewpoint(now).elevation, 20);
    EXPECT_EQ(viewer.white_edge(), Edge::right);
    viewer.return_home(now, 100ms);
    EXPECT_EQ(viewer.viewpoint(viewer.end()), Viewpoint());
}

} // namespace
} // namespace champion::board
