#include "graphics/view3d/camera.h"

#include <glm/gtx/transform.hpp>

#include <algorithm>
#include <array>
#include <limits>

namespace champion::view3d {

namespace {

/// From here the board spans about 28 degrees. Zooming crops, so the perspective never changes.
constexpr float eye_distance = 21;
constexpr float nearest_depth = 4;
constexpr float farthest_depth = 200;
constexpr float share_of_view = 0.955f;

/// A point behind the eye lands far outside the view, instead of wrapping around into it.
glm::vec2 projected(const glm::mat4& projection, glm::vec3 point) {
    const glm::vec4 seen = projection * glm::vec4(point, 1);
    return glm::vec2(seen) / std::max(seen.w, nearest_depth);
}

} // namespace

Camera::Camera(QSize size, float elevation, float turn)
    : size_(size), turntable_(glm::rotate(glm::radians(turn), glm::vec3(0, 0, 1))) {
    const float sine = glm::sin(glm::radians(elevation));
    const float cosine = glm::cos(glm::radians(elevation));
    eye_ = eye_distance * glm::vec3(0, -cosine, sine);
    projection_ = glm::perspective(1.0f, 1.0f, nearest_depth, farthest_depth) *
                  glm::lookAt(eye_, glm::vec3(0), glm::vec3(0, sine, cosine));
}

Camera Camera::framing(const shapes::BoardDesign& design, float tallest, QSize size,
                       const board::Viewpoint& viewpoint) {
    std::vector<glm::vec3> extremes;
    for (const glm::vec2 corner : {glm::vec2(1, 1), {-1, 1}, {-1, -1}, {1, -1}}) {
        extremes.emplace_back(corner * design.half_side(), 0);
        extremes.emplace_back(corner * design.half_side(), -design.thickness());
        extremes.emplace_back(corner * 3.7f, tallest);
    }
    Camera camera(size, viewpoint.elevation, viewpoint.turn);
    camera.fit(extremes, viewpoint.zoom);
    return camera;
}

Camera Camera::close_up(float height, int pixels) {
    Camera camera({pixels, pixels}, 18, 0);
    camera.fit(std::array{glm::vec3(-0.45f, -0.4f, 0), glm::vec3(0.45f, 0.1f, height)}, 1);
    return camera;
}

void Camera::fit(std::span<const glm::vec3> points, float zoom) {
    const QRectF extent = extent_of(points, turntable_);
    const double fill = std::min(size_.width() / extent.width(), size_.height() / extent.height());
    const double scale = fill * share_of_view * zoom;
    projection_ = glm::translate(glm::vec3(size_.width(), size_.height(), 0) / 2.0f) *
                  glm::scale(glm::vec3(scale, -scale, 1)) *
                  glm::translate(-glm::vec3(extent.center().x(), extent.center().y(), 0)) *
                  projection_;
}

glm::vec3 Camera::in_room(board::Point point) const {
    return turntable_ * glm::vec4(point.x - 4, point.y - 4, 0, 1);
}

QPointF Camera::pixel_of(glm::vec3 point) const {
    const glm::vec2 pixel = projected(projection_, point);
    return {pixel.x, pixel.y};
}

board::Point Camera::point_at(QPointF pixel) const {
    const glm::dmat4 to_board = glm::inverse(glm::dmat4(projection_ * turntable_));
    const glm::dvec4 on_ray = to_board * glm::dvec4(pixel.x(), pixel.y(), 0.7, 1);
    const glm::vec3 eye = glm::transpose(glm::mat3(turntable_)) * eye_;
    const glm::vec3 ray = glm::normalize(glm::vec3(on_ray / on_ray.w) - eye);
    const glm::vec3 ground = eye + ray * eye.z / std::max(-ray.z, 0.01f);
    return {ground.x + 4, ground.y + 4};
}

QRectF Camera::extent_of(std::span<const glm::vec3> points, const glm::mat4& placing) const {
    const glm::mat4 to_pixels = projection_ * placing;
    glm::vec2 low(std::numeric_limits<float>::max());
    glm::vec2 high = -low;
    for (const glm::vec3 point : points) {
        const glm::vec2 pixel = projected(to_pixels, point);
        low = glm::min(low, pixel);
        high = glm::max(high, pixel);
    }
    return {QPointF(low.x, low.y), QPointF(high.x, high.y)};
}

QRect Camera::area_of(std::span<const glm::vec3> points, const glm::mat4& placing) const {
    return (extent_of(points, placing) & QRectF(view())).toAlignedRect();
}

} // namespace champion::view3d
