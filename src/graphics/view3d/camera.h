// Where things in the room are seen, in device pixels. The room's origin is the middle of the
// board, its z axis is up, and the viewer stands at negative y: it is the board that turns.
#pragma once

#include "activities/common/board/scene.h"
#include "graphics/shapes/board_design.h"

#include <glm/glm.hpp>

#include <QRect>
#include <span>

namespace champion::view3d {

class Camera {
public:
    Camera() = default;

    /// Fills the view with the board, and leaves room for a piece that tall on every square.
    static Camera framing(const shapes::BoardDesign& design, float tallest, QSize size,
                          const board::Viewpoint& viewpoint);

    /// Fills a square view with a piece that tall at the origin, seen nearly from the side.
    static Camera close_up(float height, int pixels);

    QRect view() const { return {QPoint(), size_}; }
    glm::vec3 eye() const { return eye_; }

    /// From the room to pixels and depth, before the division by w.
    const glm::mat4& projection() const { return projection_; }

    /// From the board, measured from its middle, to the room.
    const glm::mat4& turntable() const { return turntable_; }

    glm::vec3 in_room(board::Point point) const;
    QPointF pixel_of(glm::vec3 point) const;
    QPointF pixel_of(board::Point point) const { return pixel_of(in_room(point)); }

    /// Above the horizon this is a place very far away.
    board::Point point_at(QPointF pixel) const;

    /// The pixels of the view that hold all of `points`, once `placing` has put them in the room.
    QRect area_of(std::span<const glm::vec3> points, const glm::mat4& placing) const;

private:
    Camera(QSize size, float elevation, float turn);

    QRectF extent_of(std::span<const glm::vec3> points, const glm::mat4& placing) const;
    void fit(std::span<const glm::vec3> points, float zoom);

    QSize size_;
    glm::vec3 eye_{};
    glm::mat4 projection_{1};
    glm::mat4 turntable_{1};
};

} // namespace champion::view3d
