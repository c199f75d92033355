#include "graphics/shapes/outline.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace champion::shapes {

namespace {

constexpr float table_step = 0.006f;
constexpr float table_margin = 0.08f;

std::vector<glm::vec2> polygon_of(const Profile& profile) {
    std::vector<glm::vec2> polygon;
    for (const Curve& curve : trace(profile, 0.0004f)) {
        for (const CurvePoint& point : curve) {
            polygon.push_back(point.position);
        }
    }
    return polygon;
}

float distance_to_polygon(const std::vector<glm::vec2>& polygon, glm::vec2 point) {
    float nearest = std::numeric_limits<float>::max();
    bool inside = false;
    glm::vec2 from = polygon.back();
    for (const glm::vec2 to : polygon) {
        const glm::vec2 edge = to - from;
        const glm::vec2 offset = point - from;
        const float along = glm::dot(offset, edge) / std::max(glm::dot(edge, edge), 1e-12f);
        const glm::vec2 gap = offset - edge * std::clamp(along, 0.0f, 1.0f);
        nearest = std::min(nearest, glm::dot(gap, gap));
        if ((from.y > point.y) != (to.y > point.y) && offset.x < offset.y * edge.x / edge.y) {
            inside = !inside;
        }
        from = to;
    }
    return inside ? -std::sqrt(nearest) : std::sqrt(nearest);
}

} // namespace

Outline::Outline(const Profile& profile) {
    const std::vector<glm::vec2> polygon = polygon_of(profile);
    glm::vec2 low = polygon.front();
    glm::vec2 high = low;
    for (const glm::vec2 point : polygon) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    origin_ = low - table_margin;
    size_ = glm::ivec2((high + table_margin - origin_) / table_step) + 2;
    for (int y = 0; y < size_.y; ++y) {
        for (int x = 0; x < size_.x; ++x) {
            const glm::vec2 point = origin_ + glm::vec2(x, y) * table_step;
            distances_.push_back(distance_to_polygon(polygon, point));
        }
    }
}

Outline Outline::turned(const Profile& profile) {
    Profile whole = profile;
    whole.back().joint = Joint::corner;
    for (std::size_t i = profile.size() - 2; i > 0; --i) {
        whole.push_back({-profile[i].x, profile[i].z, profile[i].joint});
    }
    return Outline(whole);
}

float Outline::distance(glm::vec2 point) const {
    const glm::vec2 wanted = (point - origin_) / table_step;
    const glm::vec2 place = glm::clamp(wanted, glm::vec2(0), glm::vec2(size_) - 1.001f);
    const glm::ivec2 cell(place);
    const glm::vec2 part = place - glm::vec2(cell);
    const auto in_row = [&](int y) {
        const int first = y * size_.x + cell.x;
        return glm::mix(distances_[first], distances_[first + 1], part.x);
    };
    const float beyond_table = glm::distance(wanted, place) * table_step;
    return glm::mix(in_row(cell.y), in_row(cell.y + 1), part.y) + beyond_table;
}

} // namespace champion::shapes
