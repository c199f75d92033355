// The meshes, textures and shaders that the studio draws with. Each is made in the current OpenGL
// context when it is first wanted, and kept.
#pragma once

#include "graphics/shapes/shadow.h"
#include "graphics/view3d/gpu.h"
#include "graphics/view3d/theme.h"

#include <map>

namespace champion::view3d {

struct Decal {
    Texture darkness;
    glm::mat4 placing{1}; ///< From the unit square to the ground under its caster.
};

struct Figure {
    GpuMesh fine;
    GpuMesh coarse;
    ByColor<Decal> shadows;
    std::vector<glm::vec3> points; ///< They measure the area that it covers.
    ByColor<float> facing{};
    float height = 0;
};

struct Slab {
    GpuMesh mesh;
    Decal shadow;
};

struct Furniture {
    GpuMesh things;
    std::vector<Decal> shadows;
    GpuMesh room;
};

class Props {
public:
    const ByRole<Figure>& figures(std::string_view set);
    const Slab& slab(const shapes::BoardDesign& design);
    const Texture& grain(shapes::Grain grain);
    const Furniture& study();

    Shader& piece_shader(const shapes::Material& material);
    Shader& board_shader(bool plain);
    Shader& shadow_shader();

    /// Lets the driver free its compiler's tables.
    void release_compiler();
    bool has_compiled_since_release() const { return shaders_at_release_ != shaders_.size(); }

private:
    Shader& shader(const char* vertex_source, const char* fragment_source, const char* variant);

    std::map<std::string_view, ByRole<Figure>> figures_;
    std::map<std::string_view, Slab> slabs_;
    std::map<shapes::Grain, Texture> grains_;
    std::optional<Furniture> study_;
    std::map<std::pair<const char*, std::string_view>, Shader> shaders_;
    std::size_t shaders_at_release_ = 0;
};

} // namespace champion::view3d
