#include "activities/common/board/viewer.h"

#include "activities/common/board/motion.h"

#include <algorithm>
#include <cmath>

namespace champion::board {
namespace {

float within_circle(float degrees) {
    return degrees - 360 * std::floor(degrees / 360);
}

} // namespace

void Viewer::put_white_at(Edge edge, Instant now, Duration length) {
    if (edge != edge_) {
        edge_ = edge;
        travel({home().turn, to_.elevation, to_.zoom}, now, length);
    }
}

void Viewer::orbit(float turn, float elevation, Instant now) {
    travel({within_circle(to_.turn + turn), std::clamp(to_.elevation + elevation, 20.f, 89.f),
            to_.zoom},
           now, 0ms);
    stir(now);
}

void Viewer::zoom(float factor, Instant now) {
    travel({to_.turn, to_.elevation, std::clamp(to_.zoom * factor, 0.7f, 1.6f)}, now, 0ms);
    stir(now);
}

void Viewer::return_home(Instant now, Duration length) {
    if (!is_at_home()) {
        travel(home(), now, length);
    }
}

void Viewer::stir(Instant now) {
    calm_ = now + 180ms;
}

Viewpoint Viewer::viewpoint(Instant now) const {
    const float part = eased_progress(start_, length_, now);
    if (part == 1) {
        return {to_.turn, to_.elevation, to_.zoom, now < calm_};
    }
    return {within_circle(from_.turn + part * std::remainder(to_.turn - from_.turn, 360.f)),
            std::lerp(from_.elevation, to_.elevation, part), std::lerp(from_.zoom, to_.zoom, part),
            true};
}

Edge Viewer::white_edge() const {
    return turned(Edge::bottom, static_cast<int>(std::lround(to_.turn / 90)));
}

Viewpoint Viewer::home() const {
    return {.turn = 90 * static_cast<float>(edge_)};
}

void Viewer::travel(Viewpoint to, Instant now, Duration length) {
    from_ = viewpoint(now);
    to_ = to;
    start_ = now;
    length_ = length;
}

} // namespace champion::board
