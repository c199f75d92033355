// An OpenGL context with no window, which renders any rectangle of the view into a sprite.
#pragma once

#include "graphics/view3d/sprite.h"

#include <glm/glm.hpp>

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <functional>

namespace champion::view3d {

class Canvas {
public:
    /// Draws with a matrix that takes the view's pixels to clip space. What it draws is
    /// premultiplied by its alpha.
    using Drawing = std::function<void(const glm::mat4& lens)>;

    /// Null where there is no OpenGL 3.3. Otherwise its context is left current.
    static std::unique_ptr<Canvas> create();

    /// Called by the thread that has it. Null leaves it for any thread to take.
    void hand_to(QThread* thread);

    bool make_current();

    /// Each pixel is the mean of `samples` by `samples` points.
    Sprite render(const QRect& area, int samples, const Drawing& draw);

private:
    void render_tile(const QRect& tile, int samples, const Drawing& draw);
    void read_tile(const QRect& tile, int samples, Sprite& sprite);

    QOffscreenSurface surface_;
    QOpenGLContext context_;
    std::unique_ptr<QOpenGLFramebufferObject> framebuffer_;
    std::vector<QRgb> readback_;
};

} // namespace champion::view3d
