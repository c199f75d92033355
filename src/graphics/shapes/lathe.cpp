#include "graphics/shapes/lathe.h"

#include "graphics/shapes/field.h"

namespace champion::shapes {

namespace {

/// How many sides a polygon needs to stay within `tolerance` of a circle.
std::uint32_t sides_for(float radius, float tolerance) {
    return static_cast<std::uint32_t>(full_turn * std::sqrt(radius / (8 * tolerance))) + 1;
}

void add_ring(Mesh& mesh, const CurvePoint& point, std::uint32_t sides) {
    for (std::uint32_t side = 0; side < sides; ++side) {
        const float angle = full_turn * static_cast<float>(side) / static_cast<float>(sides);
        const glm::vec2 spoke(std::cos(angle), std::sin(angle));
        mesh.vertices.push_back({{spoke * point.position.x, point.position.y},
                                 {spoke * point.outward().x, point.outward().y}});
    }
}

/// Joins the last two rings. A ring on the axis is a single point, which takes half the triangles.
void add_band(Mesh& mesh, std::uint32_t sides, bool starts_on_axis, bool ends_on_axis) {
    const auto upper = static_cast<std::uint32_t>(mesh.vertices.size()) - sides;
    const std::uint32_t lower = upper - sides;
    for (std::uint32_t side = 0; side < sides; ++side) {
        const std::uint32_t next = (side + 1) % sides;
        if (!starts_on_axis) {
            mesh.indices.insert(mesh.indices.end(), {lower + side, lower + next, upper + next});
        }
        if (!ends_on_axis) {
            mesh.indices.insert(mesh.indices.end(), {lower + side, upper + next, upper + side});
        }
    }
}

} // namespace

Mesh lathe(const Profile& profile, float tolerance) {
    const std::uint32_t sides = sides_for(std::ranges::max(profile, {}, &Knot::x).x, tolerance);
    Mesh mesh;
    for (const Curve& curve : trace(profile, tolerance)) {
        add_ring(mesh, curve.front(), sides);
        for (std::size_t i = 1; i < curve.size(); ++i) {
            add_ring(mesh, curve[i], sides);
            add_band(mesh, sides, curve[i - 1].position.x < 1e-5f, curve[i].position.x < 1e-5f);
        }
    }
    return mesh;
}

} // namespace champion::shapes
