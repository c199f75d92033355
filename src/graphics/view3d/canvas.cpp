#include "graphics/view3d/canvas.h"

#include <glm/gtc/matrix_transform.hpp>

#include <QOpenGLFunctions>

namespace champion::view3d {

namespace {

/// Larger areas are rendered in tiles, so that memory does not grow with the window.
constexpr int framebuffer_side = 512;

/// Sets each of `count` pixels to the mean of its block of samples. The four channels are spread
/// over a 64-bit word, to be summed and scaled together.
void average_row(const QRgb* first, int stride, int samples, int count, QRgb* pixels) {
    constexpr std::uint64_t channels = 0x00ff00ff00ff00ff;
    constexpr std::uint64_t even_channels = 0x0000ffff0000ffff;
    constexpr std::uint64_t halves = 0x0000800000008000;
    const std::uint64_t weight = 65'536 / (samples * samples);
    for (int pixel = 0; pixel < count; ++pixel) {
        std::uint64_t sum = 0;
        for (int y = 0; y < samples; ++y) {
            for (int x = 0; x < samples; ++x) {
                const std::uint64_t sample = first[y * stride + pixel * samples + x];
                sum += (sample | sample << 24) & channels;
            }
        }
        const std::uint64_t even = ((sum & even_channels) * weight + halves) >> 16 & even_channels;
        const std::uint64_t odd = ((sum >> 16 & even_channels) * weight + halves) & ~even_channels;
        const std::uint64_t mean = even | odd;
        pixels[pixel] = static_cast<QRgb>(mean | mean >> 24);
    }
}

/// Hands out places in the framebuffer, in rows.
class Packer {
public:
    std::optional<QRect> place(QSize size) {
        if (corner_.x() + size.width() > framebuffer_side) {
            corner_ = {0, bottom_};
        }
        if (corner_.y() + size.height() > framebuffer_side) {
            return std::nullopt;
        }
        const QRect slot(corner_, size);
        corner_.rx() += size.width();
        bottom_ = std::max(bottom_, slot.bottom() + 1);
        return slot;
    }

private:
    QPoint corner_;
    int bottom_ = 0;
};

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

std::vector<Sprite> Canvas::render(std::span<const Order> orders, int samples) {
    std::vector<Sprite> sprites(orders.size());
    if (orders.empty() || !make_current()) {
        return sprites;
    }
    framebuffer_->bind();
    const int side = framebuffer_side / samples;
    Packer packer;
    std::vector<Tile> tiles;
    for (std::size_t index = 0; index < orders.size(); ++index) {
        const auto& [area, draw] = orders[index];
        sprites[index] = {QImage(area.size(), QImage::Format_ARGB32_Premultiplied), area.topLeft()};
        for (int top = area.top(); top <= area.bottom(); top += side) {
            for (int left = area.left(); left <= area.right(); left += side) {
                const QRect part = QRect(left, top, side, side) & area;
                auto slot = packer.place(part.size() * samples);
                if (!slot) {
                    render_tiles(std::exchange(tiles, {}), samples);
                    slot = (packer = {}).place(part.size() * samples);
                }
                tiles.push_back({&sprites[index], &draw, part, *slot});
            }
        }
    }
    render_tiles(tiles, samples);
    return sprites;
}

void Canvas::render_tiles(std::span<const Tile> tiles, int samples) {
    QRect used;
    for (const Tile& tile : tiles) {
        used |= tile.slot;
    }
    QOpenGLFunctions& gl = *context_.functions();
    gl.glDisable(GL_SCISSOR_TEST); // A software driver has a quick way to clear everything.
    gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    for (const auto& [sprite, draw, area, slot] : tiles) {
        gl.glViewport(slot.x(), slot.y(), slot.width(), slot.height());
        // The picture is rendered upside down, which reads back in a QImage's order of rows.
        const glm::vec2 low(area.left(), area.top());
        const glm::vec2 high = low + glm::vec2(area.width(), area.height());
        (*draw)(glm::ortho(low.x, high.x, low.y, high.y, 1.0f, -1.0f));
    }

    const int stride = used.width();
    readback_.resize(
        std::max<std::size_t>(readback_.size(), std::size_t{1} * stride * used.height()));
    gl.glReadPixels(0, 0, stride, used.height(), GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                    readback_.data());
    for (const auto& [sprite, draw, area, slot] : tiles) {
        const QPoint offset = area.topLeft() - sprite->corner;
        for (int y = 0; y < area.height(); ++y) {
            const QRgb* first = &readback_[(slot.y() + y * samples) * stride + slot.x()];
            QRgb* pixels =
                reinterpret_cast<QRgb*>(sprite->image.scanLine(offset.y() + y)) + offset.x();
            if (samples == 1) {
                std::copy_n(first, area.width(), pixels);
            } else {
                average_row(first, stride, samples, area.width(), pixels);
            }
        }
    }
}

} // namespace champion::view3d
