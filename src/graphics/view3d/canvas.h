// An OpenGL context with no window, which renders rectangles of the view into sprites.
#pragma once

#include "graphics/view3d/sprite.h"

#include <glm/glm.hpp>

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <functional>
#include <span>

namespace champion::view3d {

class Canvas {
public:
    /// Draws with a matrix that takes the view's pixels to clip space. What it draws is
    /// premultiplied by its alpha.
    using Drawing = std::function<void(const glm::mat4& lens)>;

    struct Order {
        QRect area; ///< Of the view.
        Drawing draw;
    };

    /// Null where there is no OpenGL 3.3. Otherwise its context is left current.
    static std::unique_ptr<Canvas> create();

    /// Called by the thread that has it. Null leaves it for any thread to take.
    void hand_to(QThread* thread);

    bool make_current();

    /// A sprite for each order. Each pixel is the mean of `samples` by `samples` points.
    ///
    /// With no GPU, to wait for a picture costs as much as to draw a piece. So as many as fit are
    /// drawn side by side, and fetched together.
    std::vector<Sprite> render(std::span<const Order> orders, int samples);

private:
    /// A part of a sprite, and where it is drawn in the framebuffer.
    struct Tile {
        Sprite* sprite;
        const Drawing* draw;
        QRect area;
        QRect slot;
    };

    void render_tiles(std::span<const Tile> tiles, int samples);

    QOffscreenSurface surface_;
    QOpenGLContext context_;
    std::unique_ptr<QOpenGLFramebufferObject> framebuffer_;
    std::vector<QRgb> readback_;
};

} // namespace champion::view3d
