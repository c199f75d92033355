#include "graphics/shapes/mesh.h"

#include <limits>

namespace champion::shapes {

Box Mesh::bounds() const {
    constexpr float far = std::numeric_limits<float>::max();
    Box box{glm::vec3(far), glm::vec3(-far)};
    for (const Vertex& vertex : vertices) {
        box.low = glm::min(box.low, vertex.position);
        box.high = glm::max(box.high, vertex.position);
    }
    return box;
}

void Mesh::add_quad(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    indices.insert(indices.end(), {a, b, c, a, c, d});
}

void Mesh::append(const Mesh& other) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    vertices.insert(vertices.end(), other.vertices.begin(), other.vertices.end());
    for (const std::uint32_t index : other.indices) {
        indices.push_back(first + index);
    }
}

} // namespace champion::shapes
