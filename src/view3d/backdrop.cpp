#include "view3d/backdrop.h"

#include "base/random.h"

#include <array>

namespace champion::view3d {

namespace {

constexpr int cloth_shades = 256;

/// From the lit cloth to the dim one, by the square of the distance from the pool's middle.
std::array<QRgb, cloth_shades> shades_of(const shapes::Cloth& cloth) {
    std::array<QRgb, cloth_shades> shades{};
    for (int i = 0; i < cloth_shades; ++i) {
        const float dimness = glm::smoothstep(-0.2f, 1.1f, static_cast<float>(i) / cloth_shades);
        const glm::ivec3 colour(255.0f * glm::mix(cloth.lit, cloth.dim, dimness));
        shades[i] = qRgb(colour.r, colour.g, colour.b);
    }
    return shades;
}

} // namespace

Sprite backdrop(const shapes::Cloth& cloth, QSize size) {
    const std::array shades = shades_of(cloth);
    const glm::vec2 pixel = 1.0f / glm::vec2(size.width(), size.height());
    QImage image(size, QImage::Format_RGB32);
    Random random(0);
    for (int y = 0; y < size.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < size.width(); ++x) {
            const glm::vec2 from_pool = glm::vec2(x, y) * pixel - glm::vec2(0.48f, 0.52f);
            // The noise is the nap of the felt, and it hides the steps between shades.
            const auto nap = static_cast<int>(random.below(16));
            const auto shade = static_cast<int>(450 * glm::dot(from_pool, from_pool)) + nap;
            row[x] = shades[std::min(shade, cloth_shades - 1)];
        }
    }
    return {image, QPoint()};
}

} // namespace champion::view3d
