// Triangle meshes. Lengths are in squares, z is up, and a front face winds anticlockwise.
#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <vector>

namespace champion::shapes {

struct Box {
    glm::vec3 low{};
    glm::vec3 high{};
};

struct Vertex {
    glm::vec3 position{};
    glm::vec3 normal{};
    float openness = 1; ///< The share of the room's light that reaches it.
    float trim = 0;     ///< 1 where it is made of the set's second material.

    bool operator==(const Vertex&) const = default;
};

struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;

    std::size_t triangle_count() const { return indices.size() / 3; }
    Box bounds() const;

    void add_quad(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d);
    void append(const Mesh& other);

    bool operator==(const Mesh&) const = default;
};

} // namespace champion::shapes
