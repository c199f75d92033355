#include "graphics/view3d/camera.h"

#include <gtest/gtest.h>

#include <QPolygonF>

namespace champion::view3d {
namespace {

constexpr float king_height = 1.4f;

/// What the frame, and kings in the four corners, cover.
QRectF extent_of_a_full_board(const Camera& camera) {
    const float reach = shapes::board_designs().front().half_side();
    QPolygonF seen;
    for (const glm::vec2 corner : {glm::vec2(1, 1), {-1, 1}, {-1, -1}, {1, -1}}) {
        const glm::vec3 foot = camera.in_room({4 + 3.5f * corner.x, 4 + 3.5f * corner.y});
        seen << camera.pixel_of(foot + glm::vec3(0, 0.15f, king_height));
        seen << camera.pixel_of(board::Point{4 + reach * corner.x, 4 + reach * corner.y});
    }
    return seen.boundingRect();
}

Camera camera_for(QSize size, const board::Viewpoint& viewpoint) {
    return Camera::framing(shapes::board_designs().front(), king_height, size, viewpoint);
}

TEST(Camera, the_board_fills_any_view_from_any_side_and_no_king_is_clipped) {
    for (const QSize size : {QSize(960, 772), QSize(300, 900), QSize(3000, 400)}) {
        for (const float elevation : {20.0f, 55.0f, 89.0f}) {
            for (const float turn : {0.0f, 20.0f, 45.0f, 180.0f, 290.0f}) {
                const Camera camera = camera_for(size, {turn, elevation});
                const QRectF extent = extent_of_a_full_board(camera);
                EXPECT_TRUE(QRectF(camera.view()).contains(extent));
                EXPECT_GT(std::max(extent.width() / size.width(), extent.height() / size.height()),
                          0.85);
            }
        }
    }
}

TEST(Camera, zooming_magnifies_about_the_middle_of_the_view) {
    const QPointF middle(400, 300);
    const QPointF near = camera_for({800, 600}, {.zoom = 2}).pixel_of(board::Point{1, 2});
    const QPointF far = camera_for({800, 600}, {}).pixel_of(board::Point{1, 2});
    EXPECT_LT(((near - middle) - 2 * (far - middle)).manhattanLength(), 0.01);
}

TEST(Camera, a_point_above_the_horizon_is_far_beyond_the_board) {
    const board::Point point = camera_for({300, 900}, {.elevation = 20}).point_at({150, 0});
    EXPECT_NEAR(point.x, 4, 0.01);
    EXPECT_GT(point.y, 100);
}

} // namespace
} // namespace champion::view3d
