#include "graphics/shapes/profile.h"

#include <cmath>
#include <span>

namespace champion::shapes {

namespace {

/// Gives each knot the tangent of the circle through it and its neighbours, so arcs come out round.
Curve with_tangents(std::span<const Knot> knots) {
    Curve curve;
    for (const Knot& knot : knots) {
        curve.push_back({{knot.x, knot.z}});
    }
    const std::size_t last = curve.size() - 1;
    const auto chord = [&](std::size_t i) { return curve[i + 1].position - curve[i].position; };
    for (std::size_t i = 1; i < last; ++i) {
        const glm::vec2 before = chord(i - 1);
        const glm::vec2 after = chord(i);
        curve[i].tangent =
            glm::normalize(before / glm::dot(before, before) + after / glm::dot(after, after));
    }
    const auto end_tangent = [&](glm::vec2 along, glm::vec2 neighbour) {
        return last == 1 ? glm::normalize(along) : -glm::reflect(neighbour, glm::normalize(along));
    };
    curve[0].tangent = end_tangent(chord(0), curve[1].tangent);
    curve[last].tangent = end_tangent(chord(last - 1), curve[last - 1].tangent);
    return curve;
}

/// The point at `t` on the cubic Bézier curve that joins two points along their tangents.
CurvePoint along_span(const CurvePoint& from, const CurvePoint& to, float t) {
    const float handle = 0.35f * glm::distance(from.position, to.position);
    const glm::vec2 second = from.position + handle * from.tangent;
    const glm::vec2 third = to.position - handle * to.tangent;
    const glm::vec2 middle = glm::mix(second, third, t);
    const glm::vec2 early = glm::mix(glm::mix(from.position, second, t), middle, t);
    const glm::vec2 late = glm::mix(middle, glm::mix(third, to.position, t), t);
    return {glm::mix(early, late, t), glm::normalize(late - early)};
}

Curve densely(const Curve& knots) {
    constexpr int steps = 12;
    Curve curve{knots.front()};
    for (std::size_t i = 1; i < knots.size(); ++i) {
        for (int step = 1; step <= steps; ++step) {
            curve.push_back(along_span(knots[i - 1], knots[i], static_cast<float>(step) / steps));
        }
    }
    return curve;
}

/// Appends the points after the first that are needed, by the method of Ramer, Douglas and Peucker.
void thin_out(std::span<const CurvePoint> points, float tolerance, Curve& kept) {
    const glm::vec2 start = points.front().position;
    const glm::vec2 along = glm::normalize(points.back().position - start);
    std::size_t farthest = 0;
    float worst = tolerance;
    for (std::size_t i = 1; i + 1 < points.size(); ++i) {
        const glm::vec2 offset = points[i].position - start;
        const float error = std::abs(offset.x * along.y - offset.y * along.x);
        if (error > worst) {
            worst = error;
            farthest = i;
        }
    }
    if (farthest == 0) {
        kept.push_back(points.back());
        return;
    }
    thin_out(points.first(farthest + 1), tolerance, kept);
    thin_out(points.subspan(farthest), tolerance, kept);
}

} // namespace

Profile footed(Profile foot, float radius, const Profile& rest) {
    for (Knot& knot : foot) {
        knot.x *= radius;
        knot.z *= radius;
    }
    foot.insert(foot.end(), rest.begin(), rest.end());
    return foot;
}

std::vector<Curve> trace(const Profile& profile, float tolerance) {
    std::vector<Curve> curves;
    std::size_t start = 0;
    for (std::size_t end = 1; end < profile.size(); ++end) {
        if (profile[end].joint == Joint::corner || end + 1 == profile.size()) {
            const auto knots = std::span(profile).subspan(start, end - start + 1);
            const Curve dense = densely(with_tangents(knots));
            thin_out(dense, tolerance, curves.emplace_back(1, dense.front()));
            start = end;
        }
    }
    return curves;
}

} // namespace champion::shapes
