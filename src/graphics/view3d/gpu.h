// Shaders, meshes and textures in the current OpenGL context. They are made once, and the context
// frees them when it ends.
#pragma once

#include "graphics/shapes/bitmap.h"

#include <QOpenGLExtraFunctions>
#include <QOpenGLShaderProgram>
#include <span>

namespace champion::view3d {

QOpenGLExtraFunctions& gl();

class Shader {
public:
    /// `variant` is a name for the sources to test with #ifdef.
    Shader(const char* vertex_source, const char* fragment_source, const char* variant = "USUAL");

    bool is_linked() const { return program_.isLinked(); }
    void use() { program_.bind(); }

    void set(const char* name, float value);
    void set(const char* name, glm::vec3 value);
    void set(const char* name, const glm::mat4& value);

private:
    QOpenGLShaderProgram program_;
};

class GpuMesh {
public:
    GpuMesh() = default;

    /// A vertex is a run of floats, and `attributes` says how many go to each input of the shader.
    /// With no indices, each three vertices are a triangle.
    GpuMesh(std::span<const std::byte> vertices, std::initializer_list<int> attributes,
            std::span<const std::uint32_t> indices = {});

    void draw() const;

private:
    GLuint array_ = 0;
    GLsizei count_ = 0;
    bool indexed_ = false;
};

class Texture {
public:
    enum class Kind : std::uint8_t { decal, tile };

    Texture() = default;
    Texture(const shapes::Bitmap& bitmap, Kind kind);

    void bind() const;

private:
    GLuint name_ = 0;
};

} // namespace champion::view3d
