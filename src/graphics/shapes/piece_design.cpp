#include "graphics/shapes/piece_design.h"

#include "graphics/shapes/lathe.h"
#include "graphics/shapes/occlusion.h"
#include "graphics/shapes/outline.h"
#include "graphics/shapes/surface_nets.h"

#include <meshoptimizer.h>

#include <span>

namespace champion::shapes {

namespace {

constexpr float net_cell = 0.005f;
constexpr float fine_tolerance = 0.0009f;
constexpr float coarse_tolerance = 0.009f;
constexpr std::size_t fine_per_coarse_triangle = 10;

/// Drops unused vertices, and orders the rest so that few are shaded twice.
void tidy(Mesh& mesh) {
    auto& [vertices, indices] = mesh;
    meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(), vertices.size());
    vertices.resize(meshopt_optimizeVertexFetch(vertices.data(), indices.data(), indices.size(),
                                                vertices.data(), vertices.size(), sizeof(Vertex)));
}

Mesh reduced(Mesh mesh, std::size_t triangles) {
    auto& [vertices, indices] = mesh;
    indices.resize(meshopt_simplify(indices.data(), indices.data(), indices.size(),
                                    &vertices.front().position.x, vertices.size(), sizeof(Vertex),
                                    3 * triangles, 1, 0, nullptr));
    tidy(mesh);
    return mesh;
}

Mesh fine_mesh_of(const Carving& carving) {
    Mesh mesh = reduced(surface_net(carving.field, carving.bounds, net_cell), carving.triangles);
    for (Vertex& vertex : mesh.vertices) {
        vertex.normal = normal_of(carving.field, vertex.position, net_cell);
        vertex.trim = carving.stuff == Stuff::trim ? 1 : 0;
    }
    return mesh;
}

/// A large triangle of a flat face reaches from one eased edge to another, and would take their
/// slopes. It gets corners of its own, which face the way that it does.
Mesh with_flat_faces(Mesh mesh, const Carving& carving) {
    constexpr float reach = 0.05f;
    for (std::size_t first = 0; carving.has_flat_faces && first < mesh.indices.size(); first += 3) {
        const auto corners = std::span(mesh.indices).subspan(first, 3);
        const auto at = [&](std::size_t corner) { return mesh.vertices[corners[corner]].position; };
        const glm::vec3 face = glm::cross(at(1) - at(0), at(2) - at(0));
        const float longest = std::max({glm::distance(at(0), at(1)), glm::distance(at(1), at(2)),
                                        glm::distance(at(2), at(0))});
        if (longest > reach && glm::length(face) > 1e-6f) {
            const glm::vec3 normal =
                normal_of(carving.field, (at(0) + at(1) + at(2)) / 3.0f, net_cell);
            for (std::uint32_t& corner : corners) {
                Vertex own = mesh.vertices[corner];
                own.normal = normal;
                corner = static_cast<std::uint32_t>(mesh.vertices.size());
                mesh.vertices.push_back(own);
            }
        }
    }
    return mesh;
}

/// The distance to the nearest carving, or `limit` if that is less.
float carved_distance(const PieceDesign& design, glm::vec3 point, float limit) {
    for (const Carving& carving : design.carvings) {
        const glm::vec3 nearest = glm::clamp(point, carving.bounds.low, carving.bounds.high);
        if (glm::distance(point, nearest) <= std::max(limit, 0.0f)) {
            limit = std::min(limit, carving.field(point));
        }
    }
    return limit;
}

} // namespace

Model make_model(const PieceDesign& design) {
    const Outline body = Outline::turned(design.turned);
    const auto turned_mesh = [&](float tolerance) {
        Mesh mesh = lathe(design.turned, tolerance);
        tidy(mesh);
        bake_occlusion(mesh, [&](glm::vec3 point) {
            return carved_distance(design, point, body.distance(on_lathe(point)));
        });
        return mesh;
    };
    Model model{turned_mesh(fine_tolerance), turned_mesh(coarse_tolerance), design.facing};
    for (const Carving& carving : design.carvings) {
        Mesh mesh = fine_mesh_of(carving);
        // The body does not shade a carving: its buried vertices would bleed dark up its sides.
        bake_occlusion(mesh, [&](glm::vec3 point) { return carved_distance(design, point, 0.1f); });
        model.fine.append(with_flat_faces(mesh, carving));
        model.coarse.append(reduced(mesh, carving.triangles / fine_per_coarse_triangle));
    }
    return model;
}

} // namespace champion::shapes
