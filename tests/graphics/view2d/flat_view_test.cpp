#include "screen.h"

#include <gtest/gtest.h>

namespace champion::view2d {
namespace {

bool is_one_color(const QImage& image) {
    QImage plain = image;
    plain.fill(image.pixel(0, 0));
    return plain == image;
}

TEST(FlatView, h1_is_a_light_square) {
    for (const float turn : {0.f, 90.f, 180.f, 270.f}) {
        Screen screen;
        screen.show(turned_by(turn));
        EXPECT_GT(qGray(screen.pixels_of("h1"_sq).pixel(5, 5)),
                  qGray(screen.pixels_of("a1"_sq).pixel(5, 5)) + 50);
    }
}

TEST(FlatView, squares_are_equal_and_fall_on_whole_pixels_at_any_scale) {
    for (const qreal ratio : {1.0, 1.25, 1.5, 2.0}) {
        Screen screen(ratio);
        screen.show({});
        const QSize size = screen.pixels_of("a1"_sq).size();
        for (const Square square : all_squares) {
            const QRectF rect = screen.rect_of(square);
            EXPECT_EQ(rect, QRectF(rect.topLeft().toPoint(), size)) << square.name();
            EXPECT_TRUE(is_one_color(screen.pixels_of(square))) << square.name() << " " << ratio;
        }
    }
}

TEST(FlatView, the_board_fills_most_of_the_shorter_side) {
    Screen screen(1, {1000, 600});
    screen.show({});
    const QRectF squares = screen.rect_of("a1"_sq) | screen.rect_of("h8"_sq);
    EXPECT_GT(squares.height(), 0.85 * 600);
    EXPECT_EQ(squares.center(), QPointF(500, 300));
}

TEST(FlatView, a_quarter_turn_puts_white_on_the_right) {
    Screen screen;
    screen.show(turned_by(90));
    EXPECT_GT(screen.rect_of("a1"_sq).x(), screen.rect_of("a8"_sq).x());
    EXPECT_GT(screen.rect_of("a1"_sq).y(), screen.rect_of("h1"_sq).y());
}

TEST(FlatView, only_the_nearest_quarter_turn_counts) {
    EXPECT_EQ(picture_of(turned_by(100)), picture_of(turned_by(90)));
    EXPECT_EQ(picture_of(turned_by(-90)), picture_of(turned_by(270)));
    EXPECT_EQ(picture_of(turned_by(350)), picture_of(turned_by(0)));
}

TEST(FlatView, a_square_is_picked_from_its_first_pixel_to_its_last) {
    for (const float turn : {0.f, 90.f, 180.f, 270.f}) {
        Screen screen;
        screen.show(turned_by(turn));
        for (const Square square : all_squares) {
            const QRect rect = screen.rect_of(square).toRect();
            EXPECT_EQ(screen.view().pick(rect.topLeft()), square);
            EXPECT_EQ(screen.view().pick(rect.bottomRight()), square);
        }
    }
}

TEST(FlatView, the_frame_is_no_square) {
    Screen screen;
    screen.show({});
    EXPECT_FALSE(screen.view().pick(screen.rect_of("a8"_sq).topLeft() - QPointF(1, 0)));
}

TEST(FlatView, only_the_coordinates_tell_an_empty_board_from_its_reverse) {
    board::Scene reversed = turned_by(180);
    EXPECT_NE(picture_of(reversed), picture_of({}));
    reversed.coordinates = false;
    EXPECT_EQ(picture_of(reversed), picture_of({.coordinates = false}));
}

TEST(FlatView, a_piece_that_lands_looks_exactly_as_it_will_rest) {
    const Piece knight(Color::black, Role::knight);
    board::Scene resting;
    resting.resting.add("f6"_sq, knight);
    const board::Scene landing{.moving = {{knight, board::centre_of("f6"_sq)}}};
    for (const qreal ratio : {1.0, 1.5, 2.0}) {
        EXPECT_EQ(picture_of(landing, ratio), picture_of(resting, ratio));
    }
}

TEST(FlatView, a_lifted_piece_that_has_faded_leaves_no_shadow) {
    board::Scene scene{.moving = {{{Color::white, Role::rook}, {4, 4}, 0.3f}}};
    EXPECT_NE(picture_of(scene), picture_of({}));
    scene.moving.front().opacity = 0;
    EXPECT_EQ(picture_of(scene), picture_of({}));
}

TEST(FlatView, a_view_with_no_room_shows_and_picks_nothing) {
    FlatView view;
    view.resize({0, 0}, 1);
    EXPECT_TRUE(view.show({.resting = Placement::starting()}).isEmpty());
    EXPECT_FALSE(view.pick({0, 0}));
}

TEST(FlatView, a_view_too_small_for_a_board_is_still_painted) {
    Screen screen(1, {3, 2});
    EXPECT_EQ(screen.show({.resting = Placement::starting()}), QRegion(0, 0, 3, 2));
}

} // namespace
} // namespace champion::view2d
