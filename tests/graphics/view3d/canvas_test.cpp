#include "graphics/view3d/canvas.h"
#include "graphics/view3d/gpu.h"

#include <gtest/gtest.h>

namespace champion::view3d {
namespace {

constexpr const char* flat_vertex = R"(
uniform mat4 lens;
layout(location = 0) in vec2 corner;
void main() { gl_Position = lens * vec4(corner, 0.0, 1.0); })";

constexpr const char* flat_fragment = R"(
out vec4 pixel;
void main() { pixel = vec4(240.0, 120.0, 60.0, 255.0) / 255.0; })";

TEST(Canvas, an_area_of_several_tiles_is_seamless_and_a_half_covered_pixel_is_half_transparent) {
    const std::unique_ptr<Canvas> canvas = Canvas::create();
    ASSERT_TRUE(canvas);
    Shader shader(flat_vertex, flat_fragment);
    const std::array<glm::vec2, 3> corners{{{-4000, 20.5f}, {4000, 20.5f}, {0, 4000}}};
    const GpuMesh triangle(std::as_bytes(std::span(corners)), {2});

    const auto draw = [&](const glm::mat4& lens) {
        shader.use();
        shader.set("lens", lens);
        triangle.draw();
    };
    const std::array<Canvas::Order, 3> orders{{{{0, 30, 40, 40}, draw},
                                               {{0, -50, 40, 40}, draw}, // Above the triangle.
                                               {{7, 10, 1300, 600}, draw}}};
    const std::vector<Sprite> sprites = canvas->render(orders, 2);
    const Sprite& sprite = sprites.at(2);

    QImage expected(1300, 600, QImage::Format_ARGB32_Premultiplied);
    expected.fill(qRgb(240, 120, 60));
    for (int x = 0; x < expected.width(); ++x) {
        for (int y = 0; y <= 10; ++y) {
            expected.setPixel(x, y, y == 10 ? qRgba(120, 60, 30, 128) : 0);
        }
    }
    EXPECT_EQ(sprite.corner, QPoint(7, 10));
    EXPECT_EQ(sprite.image, expected);

    // These two were drawn side by side, and neither has spilt into the other.
    EXPECT_EQ(sprites[0].image, expected.copy(0, 20, 40, 40));
    QImage empty(40, 40, expected.format());
    empty.fill(0);
    EXPECT_EQ(sprites[1].image, empty);
}

} // namespace
} // namespace champion::view3d
