#include "screen.h"

#include <gtest/gtest.h>

#include <QRandomGenerator>
#include <utility>

namespace champion::view2d {
namespace {

/// Changes one thing about the scene, as a frame of a game might.
void disturb(board::Scene& scene, QRandomGenerator& random) {
    const auto any_square = [&] { return Square(random.bounded(64)); };
    const auto up_to = [&](double most) { return static_cast<float>(random.bounded(most)); };
    const Piece piece(both_colors.at(random.bounded(2)), all_roles.at(random.bounded(6)));
    Marks& marks = scene.marks;

    switch (random.bounded(8)) {
    case 0: scene.resting.set(any_square(), piece); break;
    case 1: scene.resting.set(any_square(), Piece()); break;
    case 2: marks.check = marks.hovered = marks.premove = Bitboard(random.generate64()); break;
    case 3: marks.captures = marks.cursor = marks.targets = Bitboard(random.generate64()); break;
    case 4:
        marks.arrows.resize(random.bounded(1, 4));
        marks.arrows.back() = {any_square(), any_square(),
                               static_cast<Arrow::Meaning>(random.bounded(2))};
        break;
    default:
        scene.moving.resize(random.bounded(1, 4), {piece});
        scene.moving.back() = {piece, {up_to(11) - 1.5f, up_to(11) - 1.5f}, up_to(0.4), up_to(1)};
    }
}

TEST(FlatRepaint, any_run_of_partial_repaints_equals_a_fresh_picture) {
    QRandomGenerator random(1851);
    for (const qreal ratio : {1.0, 1.5, 2.0}) {
        Screen screen(ratio);
        board::Scene scene{.resting = Placement::starting()};
        for (int frame = 1; frame <= 120; ++frame) {
            disturb(scene, random);
            screen.show(scene);
            if (frame % 10 == 0) {
                ASSERT_EQ(screen.pixels(), picture_of(scene, ratio)) << frame << " at " << ratio;
            }
        }
    }
}

TEST(FlatRepaint, two_moving_pieces_that_change_order_are_drawn_again) {
    board::Scene scene{
        .moving = {{{Color::white, Role::king}, {4, 4}}, {{Color::black, Role::rook}, {4.2f, 4}}}};
    Screen screen;
    screen.show(scene);
    std::swap(scene.moving.front(), scene.moving.back());
    screen.show(scene);
    EXPECT_EQ(screen.pixels(), picture_of(scene));
}

TEST(FlatRepaint, a_change_of_camera_that_a_flat_view_cannot_show_repaints_nothing) {
    Screen screen;
    screen.show({});
    EXPECT_TRUE(screen.show({.viewpoint = {.turn = 20, .elevation = 70, .zoom = 2}}).isEmpty());
}

TEST(FlatRepaint, a_step_of_a_drag_repaints_little_more_than_a_square) {
    board::Scene scene{.moving = {{{Color::white, Role::queen}, {4, 4}, 0.3f}}};
    Screen screen;
    screen.show(scene);
    scene.moving.front().at.x += 0.1f;
    const QRect changed = screen.show(scene).boundingRect();
    const qreal side = screen.rect_of("a1"_sq).width();
    EXPECT_LT(changed.width() * changed.height(), 2 * side * side);
}

TEST(FlatRepaint, turning_the_board_or_hiding_its_coordinates_shows_at_once) {
    board::Scene scene{.resting = Placement::starting()};
    Screen screen;
    screen.show(scene);
    scene.viewpoint.turn = 270;
    screen.show(scene);
    EXPECT_EQ(screen.pixels(), picture_of(scene));
    scene.coordinates = false;
    screen.show(scene);
    EXPECT_EQ(screen.pixels(), picture_of(scene));
}

} // namespace
} // namespace champion::view2d
