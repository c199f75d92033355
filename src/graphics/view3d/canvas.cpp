#include "graphics/view3d/canvas.h"

#include <glm/gtc/matrix_transform.hpp>

#include <QOpenGLFunctions>

namespace champion::view3d {

namespace {

/// Larger areas are rendered in tiles, so that memory does not grow with the window.
constexpr int framebuffer_side = 1024;

/// Sets each of `count` pixels to the mean of its block of samples. The four channels are spread
/// over a 64-bit word, to be summed and scaled together.
void average_row(const QRgb* first, int samples, int count, QRgb* pixels) {
    constexpr std::uint64_t channels = 0x00ff00ff00ff00ff;
    constexpr std::uint64_t even_channels = 0x0000ffff0000ffff;
    constexpr std::uint64_t halves = 0x0000800000008000;
    const std::uint64_t weight = 65'536 / (samples * samples);
    for (int pixel = 0; pixel < count; ++pixel) {
        std::uint64_t sum = 0;
        for (int y = 0; y < samples; ++y) {
            for (int x = 0; x < samples; ++x) {
                const std::uint64_t sample = first[(y * count + pixel) * samples + x];
                sum += (sample | sample << 24) & channels;
            }
        }
        const std::uint64_t even = ((sum & even_channels) * weight + halves) >> 16 & even_channels;
        const std::uint64_t odd = ((sum >> 16 & even_channels) * weight + halves) & ~even_channels;
        const std::uint64_t mean = even | odd;
        pixels[pixel] = static_cast<QRgb>(mean | mean >> 24);
    }
}

} // namespace

std::unique_ptr<Canvas> Canvas::create() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);

    auto canvas = std::make_unique<Canvas>();
    QOpenGLContext& context = canvas->context_;
    context.setFormat(format);
    if (!context.create() || context.isOpenGLES() ||
        context.format().version() < format.version()) {
        return nullptr;
    }
    canvas->surface_.setFormat(context.format());
    canvas->surface_.create();
    if (!context.makeCurrent(&canvas->surface_)) {
        return nullptr;
    }
    canvas->framebuffer_ = std::make_unique<QOpenGLFramebufferObject>(
        framebuffer_side, framebuffer_side, QOpenGLFramebufferObject::Depth);
    return canvas->framebuffer_->isValid() ? std::move(canvas) : nullptr;
}

void Canvas::hand_to(QThread* thread) {
    if (QOpenGLContext::currentContext() == &context_) {
        context_.doneCurrent();
    }
    context_.moveToThread(thread);
}

bool Canvas::make_current() {
    return QOpenGLContext::currentContext() == &context_ || context_.makeCurrent(&surface_);
}

Sprite Canvas::render(const QRect& area, int samples, const Drawing& draw) {
    if (!make_current()) {
        return {};
    }
    framebuffer_->bind();
    Sprite sprite{QImage(area.size(), QImage::Format_ARGB32_Premultiplied), area.topLeft()};
    const int side = framebuffer_side / samples;
    for (int top = area.top(); top <= area.bottom(); top += side) {
        for (int left = area.left(); left <= area.right(); left += side) {
            const QRect tile = QRect(left, top, side, side) & area;
            render_tile(tile, samples, draw);
            read_tile(tile, samples, sprite);
        }
    }
    return sprite;
}

void Canvas::render_tile(const QRect& tile, int samples, const Drawing& draw) {
    QOpenGLFunctions& gl = *context_.functions();
    const QSize size = tile.size() * samples;
    gl.glViewport(0, 0, size.width(), size.height());
    gl.glScissor(0, 0, size.width(), size.height());
    gl.glEnable(GL_SCISSOR_TEST);
    gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

    // The picture is rendered upside down, which reads back in a QImage's order of rows.
    const glm::vec2 low(tile.left(), tile.top());
    const glm::vec2 high = low + glm::vec2(tile.width(), tile.height());
    draw(glm::ortho(low.x, high.x, low.y, high.y, 1.0f, -1.0f));
}

void Canvas::read_tile(const QRect& tile, int samples, Sprite& sprite) {
    const QSize size = tile.size() * samples;
    const std::ptrdiff_t stride = size.width();
    readback_.resize(std::max<std::size_t>(readback_.size(), stride * size.height()));
    context_.functions()->glReadPixels(0, 0, size.width(), size.height(), GL_BGRA,
                                       GL_UNSIGNED_INT_8_8_8_8_REV, readback_.data());
    const QPoint offset = tile.topLeft() - sprite.corner;
    for (int y = 0; y < tile.height(); ++y) {
        const QRgb* first = &readback_[stride * y * samples];
        QRgb* pixels = reinterpret_cast<QRgb*>(sprite.image.scanLine(offset.y() + y)) + offset.x();
        if (samples == 1) {
            std::copy_n(first, tile.width(), pixels);
        } else {
            average_row(first, samples, tile.width(), pixels);
        }
    }
}

} // namespace champion::view3d
