#include "graphics/view3d/props.h"

#include "graphics/shapes/study_room.h"
#include "graphics/view3d/baked.h"
#include "graphics/view3d/shaders.h"

#include <glm/gtx/transform.hpp>

#include <QOpenGLContext>
#include <utility>

namespace champion::view3d {
namespace {

GpuMesh uploaded(const shapes::Mesh& mesh) {
    return {std::as_bytes(std::span(mesh.vertices)), {3, 3, 2}, mesh.indices};
}

GpuMesh uploaded(const std::vector<shapes::BoardVertex>& triangles) {
    return {std::as_bytes(std::span(triangles)), {3, 3, 2, 3, 3}};
}

Decal decal_of(const shapes::Shadow& shadow) {
    return {Texture(shadow.darkness, Texture::Kind::decal),
            glm::translate(glm::vec3(shadow.corner, 0)) * glm::scale(glm::vec3(shadow.span))};
}

Figure figure_of(const shapes::Kit& kit, Role role) {
    const shapes::Model& model = kit.models[role];
    Figure figure{.fine = uploaded(model.fine),
                  .coarse = uploaded(model.coarse),
                  .shadows = {decal_of(kit.shadows[Piece(Color::white, role)]),
                              decal_of(kit.shadows[Piece(Color::black, role)])},
                  .facing = model.facing,
                  .height = model.fine.bounds().high.z};
    // Pushed out a little, the coarse mesh's few vertices enclose the fine mesh too.
    for (const shapes::Vertex& vertex : model.coarse.vertices) {
        figure.points.push_back(vertex.position + 0.03f * vertex.normal);
    }
    return figure;
}

} // namespace

const ByRole<Figure>& Props::figures(std::string_view set) {
    if (!figures_.contains(set)) {
        const shapes::Kit kit = baked_kit(set);
        for (const Role role : all_roles) {
            figures_[set][role] = figure_of(kit, role);
        }
    }
    return figures_[set];
}

const Slab& Props::slab(const shapes::BoardDesign& design) {
    if (!slabs_.contains(design.name)) {
        // A thin board lies close to the table, and its shadow hardly shows.
        const float reach = design.half_side() - std::max(0.25f - design.thickness(), 0.0f);
        slabs_[design.name] = {uploaded(shapes::board_triangles(design)),
                               decal_of(shapes::slab_shadow(reach))};
    }
    return slabs_[design.name];
}

const Texture& Props::grain(shapes::Grain grain) {
    if (!grains_.contains(grain)) {
        grains_[grain] = Texture(baked_grain(grain), Texture::Kind::tile);
    }
    return grains_[grain];
}

const Furniture& Props::study() {
    if (!study_) {
        constexpr float half_side = 1.6f;
        const shapes::StudyRoom study = shapes::make_study();
        const Decal patch = decal_of(shapes::slab_shadow(half_side));
        study_ = {uploaded(study.things), {}, uploaded(study.room)};
        for (const auto& [centre, half_size, degrees] : study.footprints) {
            study_->shadows.push_back(
                {patch.darkness, glm::translate(glm::vec3(centre, 0.03f)) *
                                     glm::rotate(glm::radians(degrees), glm::vec3(0, 0, 1)) *
                                     glm::scale(glm::vec3((half_size + 0.12f) / half_side, 1)) *
                                     patch.placing});
        }
    }
    return *study_;
}

Shader& Props::piece_shader(const shapes::Material& material) {
    const char* variant = material.has_figure() ? "FIGURED" : "USUAL";
    return shader(shaders::piece_vertex, shaders::piece_fragment,
                  material.is_metal ? "METAL" : variant);
}

Shader& Props::board_shader(bool plain) {
    return shader(shaders::board_vertex, shaders::board_fragment, plain ? "PLAIN" : "USUAL");
}

Shader& Props::shadow_shader() {
    return shader(shaders::shadow_vertex, shaders::shadow_fragment, "USUAL");
}

void Props::release_compiler() {
    shaders_at_release_ = shaders_.size();
    if (QOpenGLContext::currentContext()->hasExtension("GL_ARB_ES2_compatibility")) {
        gl().glReleaseShaderCompiler();
    }
}

Shader& Props::shader(const char* vertex_source, const char* fragment_source, const char* variant) {
    return shaders_.try_emplace({vertex_source, variant}, vertex_source, fragment_source, variant)
        .first->second;
}

} // namespace champion::view3d
