// What is special to the 3D view. tests/graphics/view holds what it shares with the flat one.

#include "graphics/view3d/solid_view.h"

#include <gtest/gtest.h>

#include <QPainter>

namespace champion::view3d {
namespace {

constexpr QRect whole_view(0, 0, 640, 520);
constexpr Piece white_king(Color::white, Role::king);
constexpr Piece black_rook(Color::black, Role::rook);

class SolidBoard : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(view) << "These tests need a display with OpenGL 3.3, such as Xvfb's.";
        view->resize(whole_view.size(), 1);
    }

    QImage picture_of(const board::Scene& scene) const {
        view->show(scene);
        QImage picture(whole_view.size(), QImage::Format_RGB32);
        QPainter painter(&picture);
        view->paint(painter, whole_view);
        painter.end();
        return picture;
    }

    int brightness_at(const board::Scene& scene, board::Point point) const {
        const QImage picture = picture_of(scene);
        return qGray(picture.pixel(view->view_point(point).toPoint()));
    }

    std::unique_ptr<SolidView> view = SolidView::create();
};

board::Scene with_piece(Piece piece, Square square) {
    board::Scene scene;
    scene.resting.set(square, piece);
    return scene;
}

TEST_F(SolidBoard, a_click_picks_the_piece_that_is_seen) {
    board::Scene scene = with_piece(white_king, "e4"_sq);
    scene.resting.set("e5"_sq, black_rook);
    view->show(scene);
    EXPECT_EQ(view->pick(view->view_point({4.51f, 4.25f})), "e4"_sq);
    EXPECT_EQ(view->pick(view->view_point({4.75f, 4.5f})), "e5"_sq);
    EXPECT_EQ(view->pick(view->view_point({4.5f, 5.1f})), "e5"_sq);
    EXPECT_EQ(view->pick(view->view_point({4.9f, 5.1f})), "e6"_sq);
}

TEST_F(SolidBoard, a_piece_fades_only_while_it_hides_the_square_that_is_looked_at) {
    board::Scene scene = with_piece(white_king, "e4"_sq);
    const QImage solid = picture_of(scene);
    for (const Square square : all_squares) {
        scene.looked_at = square;
        EXPECT_EQ(picture_of(scene) != solid, square == "e5"_sq) << square.name();
    }
}

TEST_F(SolidBoard, captured_pieces_stand_beside_the_board_and_are_not_picked) {
    board::Scene scene;
    view->show(scene);
    scene.captured.assign(15, black_rook);
    const QRect area = view->show(scene).boundingRect();
    EXPECT_GT(area.left(), whole_view.width() * 3 / 4);
    EXPECT_FALSE(view->pick(area.center()));
}

TEST_F(SolidBoard, a_click_passes_through_the_piece_in_the_hand) {
    view->show({.moving = {{white_king, board::centre_of("e4"_sq), 0.3f}}});
    EXPECT_EQ(view->pick(view->view_point({4.5f, 4.25f})), "e5"_sq);
}

TEST_F(SolidBoard, a_piece_that_has_glided_home_looks_as_it_does_at_rest) {
    const board::Scene resting{.resting = Placement::starting()};
    board::Scene gliding = resting;
    gliding.moving = {{gliding.resting.remove("e2"_sq), board::centre_of("e2"_sq)}};
    const QImage arrived = picture_of(gliding);
    EXPECT_EQ(arrived, picture_of(resting));
}

TEST_F(SolidBoard, a_lifted_piece_passes_over_one_that_stands_nearer) {
    board::Scene scene = with_piece(white_king, "e4"_sq);
    EXPECT_GT(brightness_at(scene, {4.5f, 4.1f}), 130);
    scene.moving = {{black_rook, {4.5f, 3.9f}, 0.3f}};
    EXPECT_LT(brightness_at(scene, {4.5f, 4.1f}), 110);
}

TEST_F(SolidBoard, a_lifted_piece_leaves_its_shadow_on_the_board) {
    const board::Scene lifted{.moving = {{white_king, {4.5f, 3.5f}, 1}}};
    EXPECT_LT(brightness_at(lifted, {4.95f, 3.75f}), brightness_at({}, {4.95f, 3.75f}) - 20);
}

TEST_F(SolidBoard, a_piece_fades_away_with_its_shadow) {
    const board::Scene half{.moving = {{black_rook, {4.5f, 3.5f}, 0, 0.5f}}};
    const board::Scene gone{.moving = {{black_rook, {4.5f, 3.5f}, 0, 0}}};
    EXPECT_GT(brightness_at(half, {4.5f, 3.6f}),
              brightness_at(with_piece(black_rook, "e4"_sq), {4.5f, 3.6f}));
    EXPECT_LT(brightness_at(half, {4.5f, 3.6f}), brightness_at({}, {4.5f, 3.6f}));
    EXPECT_EQ(picture_of(gone), picture_of({}));
}

TEST_F(SolidBoard, a_change_of_marks_touches_only_their_squares) {
    board::Scene scene{.resting = Placement::starting()};
    view->show(scene);
    scene.marks.hovered = "d2"_sq;
    const QRect changed = view->show(scene).boundingRect();
    EXPECT_TRUE(changed.contains(view->view_point(board::centre_of("d2"_sq)).toPoint()));
    EXPECT_LT(changed.width() * changed.height(), whole_view.width() * whole_view.height() / 64);
}

TEST_F(SolidBoard, a_knights_arrow_takes_its_long_leg_first_and_then_bends) {
    const QImage bare = picture_of({});
    for (const Square to : {"c5"_sq, "c3"_sq, "d6"_sq, "d2"_sq, "f6"_sq, "f2"_sq, "g5"_sq}) {
        const QImage marked = picture_of({.marks = {.arrows = {{"e4"_sq, to}}}});
        const auto is_inked = [&](int column, int row) {
            const board::Point at{static_cast<float>(column) + 0.5f,
                                  static_cast<float>(row) + 0.5f};
            const QPoint pixel = view->view_point(at).toPoint();
            return marked.pixel(pixel) != bare.pixel(pixel);
        };
        const int across = (to.column() - 4) / 2;
        const int up = (to.row() - 3) / 2;
        EXPECT_TRUE(is_inked(4 + across, 3 + up)) << to.name();
        EXPECT_FALSE(is_inked(to.column() - across, to.row() - up)) << to.name();
    }
}

TEST_F(SolidBoard, the_coordinates_are_on_the_near_and_left_sides_at_every_quarter_turn) {
    for (const float turn : {0.0f, 90.0f, 180.0f, 270.0f, -90.0f}) {
        view->show({.viewpoint = {.turn = turn}});
        const QRegion lettering = view->show({.viewpoint = {.turn = turn}, .coordinates = false});
        EXPECT_TRUE(lettering.intersects(QRect(200, 440, 240, 80)));
        EXPECT_TRUE(lettering.intersects(QRect(0, 100, 140, 300)));
        EXPECT_FALSE(lettering.intersects(QRect(140, 0, 500, 420)));
    }
}

TEST_F(SolidBoard, the_fine_picture_returns_when_the_camera_comes_to_rest) {
    board::Scene scene{.resting = Placement::starting()};
    const QImage fine = picture_of(scene);
    scene.viewpoint.in_motion = true;
    EXPECT_NE(picture_of(scene), fine);
    scene.viewpoint.in_motion = false;
    EXPECT_EQ(picture_of(scene), fine);
}

TEST_F(SolidBoard, a_view_that_shrinks_to_nothing_grows_back_whole) {
    const board::Scene scene{.resting = Placement::starting(), .marks = {.cursor = "a1"_sq}};
    const QImage before = picture_of(scene);
    for (const QSize size : {QSize(0, 0), QSize(1, 1), QSize(3, 400)}) {
        view->resize(size, 1.5);
        EXPECT_EQ(view->show(scene), QRegion(QRect(QPoint(), size)));
    }
    view->resize(whole_view.size(), 1);
    EXPECT_EQ(picture_of(scene), before);
}

} // namespace
} // namespace champion::view3d
