#include "graphics/shapes/lathe.h"
#include "graphics/shapes/occlusion.h"
#include "graphics/shapes/outline.h"
#include "graphics/shapes/surface_nets.h"

#include <gtest/gtest.h>

#include <map>

namespace champion::shapes {
namespace {

/// Positive only if the faces wind outwards.
float volume_of(const Mesh& mesh) {
    float volume = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](int k) { return mesh.vertices[mesh.indices[i + k]].position; };
        volume += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6;
    }
    return volume;
}

Profile drum() {
    return {{0, 0}, {0.2f, 0, Joint::corner}, {0.2f, 0.5f, Joint::corner}, {0, 0.5f}};
}

Mesh netted_ball(float radius) {
    const auto field = [=](glm::vec3 point) { return ball(point, {}, radius); };
    return surface_net(field, {glm::vec3(-radius), glm::vec3(radius)}, 0.02f);
}

TEST(Profile, knots_on_a_circle_are_joined_by_the_circle) {
    const auto curves = trace({{0, -1}, {0.8f, -0.6f}, {1, 0}, {0.6f, 0.8f}, {0, 1}}, 0.001f);
    ASSERT_EQ(curves.size(), 1);
    for (const CurvePoint& point : curves.front()) {
        EXPECT_NEAR(glm::length(point.position), 1, 0.01);
        EXPECT_GT(glm::dot(point.outward(), point.position), 0.99);
    }
}

TEST(Profile, a_straight_line_between_corners_needs_only_its_ends) {
    const auto curves = trace(drum(), 0.001f);
    ASSERT_EQ(curves.size(), 3);
    for (const Curve& curve : curves) {
        EXPECT_EQ(curve.size(), 2);
    }
}

TEST(Outline, the_distance_is_negative_inside_and_goes_on_growing_far_outside) {
    const Outline outline = Outline::turned(drum());
    EXPECT_NEAR(outline.distance({-0.15f, 0.25f}), -0.05, 0.001);
    EXPECT_NEAR(outline.distance({0.25f, 0.25f}), 0.05, 0.001);
    EXPECT_NEAR(outline.distance({0, 3}), 2.5, 0.001);
}

TEST(Lathe, a_turned_rectangle_has_the_volume_of_a_cylinder) {
    EXPECT_NEAR(volume_of(lathe(drum(), 0.0005f)), full_turn / 2 * 0.2 * 0.2 * 0.5, 0.0005);
}

TEST(SurfaceNet, a_ball_keeps_its_volume) {
    EXPECT_NEAR(volume_of(netted_ball(0.3f)), full_turn * 2 / 3 * 0.3 * 0.3 * 0.3, 0.001);
}

TEST(SurfaceNet, a_ball_has_no_holes) {
    const Mesh mesh = netted_ball(0.11f);
    std::map<std::pair<std::uint32_t, std::uint32_t>, int> crossings;
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const std::uint32_t from = mesh.indices[i];
        const std::uint32_t to = mesh.indices[i % 3 == 2 ? i - 2 : i + 1];
        crossings[std::minmax(from, to)] += from < to ? 1 : -1;
    }
    for (const auto& [edge, balance] : crossings) {
        EXPECT_EQ(balance, 0);
    }
}

TEST(Occlusion, a_floor_is_darker_beside_a_wall) {
    Mesh floor{{{{0.01f, 0, 0}, {0, 0, 1}}, {{2, 0, 0}, {0, 0, 1}}}};
    bake_occlusion(floor, [](glm::vec3 point) { return std::min(point.x, point.z); });
    EXPECT_LT(floor.vertices[0].openness, 0.7);
    EXPECT_GT(floor.vertices[1].openness, 0.99);
}

} // namespace
} // namespace champion::shapes
