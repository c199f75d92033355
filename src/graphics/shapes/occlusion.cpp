#include "graphics/shapes/occlusion.h"

namespace champion::shapes {

namespace {

/// How much of a narrow cone about a ray misses the solid. Cones give smooth shade from few rays.
float clearance(const Field& solid, glm::vec3 start, glm::vec3 direction) {
    constexpr float spread = 0.25f;
    float clear = 1;
    for (const float reach : {0.012f, 0.025f, 0.05f, 0.09f, 0.15f, 0.24f}) {
        const float gap = solid(start + reach * direction) / (spread * reach);
        clear = std::min(clear, 0.5f + 0.5f * gap);
    }
    return std::max(clear, 0.0f);
}

float openness_at(const Vertex& vertex, const Field& solid) {
    constexpr int rays = 24;
    // The rays turn with the surface, so that a turned shape is shaded alike all the way round.
    const glm::vec3 normal = vertex.normal;
    const bool level = std::abs(normal.z) > 0.9999f;
    const glm::vec3 across = glm::normalize(glm::cross(normal, {level ? 1 : 0, 0, level ? 0 : 1}));
    const glm::vec3 along = glm::cross(normal, across);
    const glm::vec3 start = vertex.position + 0.004f * normal;
    float sum = 0;
    for (int ray = 0; ray < rays; ++ray) {
        const glm::vec2 lean = 0.95f * sunflower(ray, rays);
        const float rise = std::sqrt(1 - glm::dot(lean, lean));
        sum += clearance(solid, start, lean.x * across + lean.y * along + rise * normal);
    }
    return sum / rays;
}

} // namespace

void bake_occlusion(Mesh& mesh, const Field& solid) {
    for (Vertex& vertex : mesh.vertices) {
        vertex.openness = openness_at(vertex, solid);
    }
}

glm::vec2 sunflower(int index, int count) {
    const auto place = static_cast<float>(index);
    const float angle = place * full_turn / std::numbers::phi_v<float>;
    const float radius = std::sqrt((place + 0.5f) / static_cast<float>(count));
    return radius * glm::vec2(std::cos(angle), std::sin(angle));
}

} // namespace champion::shapes
