// Solids as signed-distance fields, and the few tools that they are sculpted with.
#pragma once

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

namespace champion::shapes {

/// Roughly how far a point is from a solid's surface: negative inside.
using Field = std::function<float(glm::vec3)>;

inline constexpr float full_turn = 2 * std::numbers::pi_v<float>;

inline float ball(glm::vec3 point, glm::vec3 centre, float radius) {
    return glm::distance(point, centre) - radius;
}

inline float egg(glm::vec3 point, glm::vec3 centre, glm::vec3 radii) {
    return (glm::length((point - centre) / radii) - 1) * std::min({radii.x, radii.y, radii.z});
}

/// A rod with round ends, which tapers from one radius to the other.
inline float rod(glm::vec3 point, glm::vec3 from, glm::vec3 to, float first, float last) {
    const glm::vec3 axis = to - from;
    const float along = std::clamp(glm::dot(point - from, axis) / glm::dot(axis, axis), 0.0f, 1.0f);
    return ball(point, from + along * axis, glm::mix(first, last, along));
}

/// A plate with rounded edges, at a point that is `outline` outside its edge and `depth` from its
/// middle plane.
inline float plate(float outline, float depth, float half_width, float rounding) {
    const glm::vec2 beyond = glm::vec2(outline, std::abs(depth) - half_width) + rounding;
    const float inside = std::min(std::max(beyond.x, beyond.y), 0.0f);
    return glm::length(glm::max(beyond, 0.0f)) + inside - rounding;
}

/// Both solids, with a fillet about `blend` wide where they meet.
inline float join(float a, float b, float blend) {
    const float overlap = std::max(blend - std::abs(a - b), 0.0f);
    return std::min(a, b) - overlap * overlap / (4 * blend);
}

/// `solid` without `tool`, the edges of the cut softened by `blend`.
inline float cut(float solid, float tool, float blend) {
    return -join(-solid, tool, blend);
}

/// The distance from the upright axis and the height: where a point falls in a turned profile.
inline glm::vec2 on_lathe(glm::vec3 point) {
    return {glm::length(glm::vec2(point)), point.z};
}

/// Folds space so that what lies along the x axis is repeated `count` times around the upright one.
inline glm::vec3 repeated_around(glm::vec3 point, int count) {
    const float angle =
        std::remainder(std::atan2(point.y, point.x), full_turn / static_cast<float>(count));
    const float radius = on_lathe(point).x;
    return {radius * std::cos(angle), radius * std::sin(angle), point.z};
}

/// The way out of the solid, averaged over `reach`.
inline glm::vec3 normal_of(const Field& field, glm::vec3 point, float reach) {
    glm::vec3 slope{};
    for (int axis = 0; axis < 3; ++axis) {
        glm::vec3 step{};
        step[axis] = reach;
        slope[axis] = field(point + step) - field(point - step);
    }
    return slope == glm::vec3(0) ? glm::vec3(0, 0, 1) : glm::normalize(slope);
}

} // namespace champion::shapes
