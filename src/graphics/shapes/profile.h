// A smooth line through a few knots, as a turner or a carver would draw it on the wood.
#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <vector>

namespace champion::shapes {

enum class Joint : std::uint8_t { smooth, corner };

struct Knot {
    float x = 0;
    float z = 0;
    Joint joint = Joint::smooth;
};

/// Knots in anticlockwise order, so that the solid lies to their left.
using Profile = std::vector<Knot>;

/// A foot that is drawn with a radius of one, at that radius, and then the rest of a profile.
Profile footed(Profile foot, float radius, const Profile& rest);

struct CurvePoint {
    glm::vec2 position{};
    glm::vec2 tangent{};

    glm::vec2 outward() const { return {tangent.y, -tangent.x}; }
};

/// The stretch of a profile from one corner to the next.
using Curve = std::vector<CurvePoint>;

/// The curves of a profile, each as few points as stay within `tolerance` of it.
std::vector<Curve> trace(const Profile& profile, float tolerance);

} // namespace champion::shapes
