#include "graphics/shapes/shadow.h"

#include "graphics/shapes/occlusion.h"

#include <glm/gtx/rotate_vector.hpp>

#include <array>

namespace champion::shapes {

namespace {

constexpr int decal_side = 64;
constexpr glm::vec2 decal_corner{-0.54f, -0.58f};
constexpr float decal_span = 1.35f;
constexpr int lamp_samples = 96;

using Coverage = std::vector<float>;

void fill_triangle(Coverage& covered, const std::array<glm::vec2, 3>& corners) {
    const auto [a, b, c] = corners;
    const glm::ivec2 low = glm::max(glm::ivec2(glm::ceil(glm::min(a, glm::min(b, c)))), 0);
    const glm::ivec2 high = glm::min(glm::ivec2(glm::max(a, glm::max(b, c))), decal_side - 1);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            const auto left_of = [point = glm::vec2(x, y)](glm::vec2 from, glm::vec2 to) {
                return (to.x - from.x) * (point.y - from.y) >= (to.y - from.y) * (point.x - from.x);
            };
            if (left_of(a, b) && left_of(b, c) && left_of(c, a)) {
                covered[y * decal_side + x] = 1;
            }
        }
    }
}

/// The share of a round lamp that the mesh hides from each texel.
Coverage hidden_share(const Mesh& mesh, glm::vec2 slant, float lamp_radius) {
    Coverage share(std::size_t{decal_side} * decal_side);
    for (int sample = 0; sample < lamp_samples; ++sample) {
        const glm::vec2 fall = slant + lamp_radius * sunflower(sample, lamp_samples);
        // Shifting each sample by up to a texel smooths the edges that the lamp leaves sharp.
        const glm::vec2 jitter = sunflower(sample * 37 % lamp_samples, lamp_samples);
        const auto cast = [&](std::size_t index) {
            const glm::vec3 point = mesh.vertices[mesh.indices[index]].position;
            const glm::vec2 ground = glm::vec2(point) + point.z * fall;
            return (ground - decal_corner) * (decal_side / decal_span) - 0.5f + jitter;
        };
        Coverage covered(share.size());
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            fill_triangle(covered, {cast(i), cast(i + 1), cast(i + 2)});
        }
        for (std::size_t i = 0; i < share.size(); ++i) {
            share[i] += covered[i] / lamp_samples;
        }
    }
    return share;
}

} // namespace

Shadow piece_shadow(const Mesh& mesh, float facing) {
    Mesh turned = mesh;
    for (Vertex& vertex : turned.vertices) {
        vertex.position = glm::rotateZ(vertex.position, glm::radians(facing));
    }
    const Coverage lamp = hidden_share(turned, shadow_slant, 0.2f);
    const Coverage room = hidden_share(turned, {0, 0}, 1.8f);
    const auto darkness = [&](glm::vec2 place) {
        const glm::ivec2 texel(place * float{decal_side});
        const int index = texel.y * decal_side + texel.x;
        const glm::vec2 fade = glm::smoothstep(0.01f, 0.16f, glm::min(place, 1.0f - place));
        return (0.42f * lamp[index] + 0.52f * room[index]) * fade.x * fade.y;
    };
    return {decal_corner, decal_span, Bitmap::painted(decal_side, darkness)};
}

Shadow slab_shadow(float half_side) {
    constexpr float blur = 0.55f;
    const float reach = half_side + blur;
    const auto darkness = [&](glm::vec2 place) {
        const glm::vec2 inset = reach - glm::abs(2.0f * place - 1.0f) * reach;
        const glm::vec2 cover = glm::smoothstep(0.05f, 1.8f * blur, inset);
        return 0.85f * cover.x * cover.y;
    };
    return {glm::vec2(-reach), 2 * reach, Bitmap::painted(128, darkness)};
}

} // namespace champion::shapes
