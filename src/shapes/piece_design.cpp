#include "shapes/piece_design.h"

#include "shapes/lathe.h"
#include "shapes/occlusion.h"
#include "shapes/outline.h"
#include "shapes/surface_nets.h"

#include <meshoptimizer.h>

namespace champion::shapes {

namespace {

constexpr float net_cell = 0.005f;
constexpr float fine_tolerance = 0.0009f;
constexpr float coarse_tolerance = 0.007f;
constexpr std::size_t fine_per_coarse_triangle = 8;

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

Field whole_solid(const PieceDesign& design) {
    return [&design, body = Outline::turned(design.turned)](glm::vec3 point) {
        float distance = body.distance(on_lathe(point));
        for (const Carving& carving : design.carvings) {
            const glm::vec3 nearest = glm::clamp(point, carving.bounds.low, carving.bounds.high);
            if (glm::distance(point, nearest) <= std::max(distance, 0.0f)) {
                distance = std::min(distance, carving.field(point));
            }
        }
        return distance;
    };
}

} // namespace

Model make_model(const PieceDesign& design) {
    Model model{lathe(design.turned, fine_tolerance), lathe(design.turned, coarse_tolerance),
                design.facing};
    for (const Carving& carving : design.carvings) {
        const Mesh fine = fine_mesh_of(carving);
        model.fine.append(fine);
        model.coarse.append(reduced(fine, carving.triangles / fine_per_coarse_triangle));
    }
    const Field solid = whole_solid(design);
    for (Mesh* mesh : {&model.fine, &model.coarse}) {
        tidy(*mesh);
        bake_occlusion(*mesh, solid);
    }
    return model;
}

} // namespace champion::shapes
