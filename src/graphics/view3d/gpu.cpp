#include "graphics/view3d/gpu.h"

#include <glm/gtc/type_ptr.hpp>

#include <QOpenGLContext>
#include <bit>
#include <numeric>

namespace champion::view3d {

namespace {

void upload(GLenum target, std::span<const std::byte> bytes) {
    GLuint buffer = 0;
    gl().glGenBuffers(1, &buffer);
    gl().glBindBuffer(target, buffer);
    gl().glBufferData(target, std::ssize(bytes), bytes.data(), GL_STATIC_DRAW);
}

} // namespace

QOpenGLExtraFunctions& gl() {
    return *QOpenGLContext::currentContext()->extraFunctions();
}

Shader::Shader(const char* vertex_source, const char* fragment_source, const char* variant) {
    const QByteArray heading = QByteArray("#version 330 core\n#define ") + variant + '\n';
    if (program_.addShaderFromSourceCode(QOpenGLShader::Vertex, heading + vertex_source) &&
        program_.addShaderFromSourceCode(QOpenGLShader::Fragment, heading + fragment_source)) {
        program_.link();
    }
}

void Shader::set(const char* name, float value) {
    program_.setUniformValue(name, value);
}

void Shader::set(const char* name, glm::vec3 value) {
    program_.setUniformValue(name, value.x, value.y, value.z);
}

void Shader::set(const char* name, const glm::mat4& value) {
    gl().glUniformMatrix4fv(program_.uniformLocation(name), 1, GL_FALSE, glm::value_ptr(value));
}

GpuMesh::GpuMesh(std::span<const std::byte> vertices, std::initializer_list<int> attributes,
                 std::span<const std::uint32_t> indices)
    : indexed_(!indices.empty()) {
    gl().glGenVertexArrays(1, &array_);
    gl().glBindVertexArray(array_);
    upload(GL_ARRAY_BUFFER, vertices);
    if (indexed_) {
        upload(GL_ELEMENT_ARRAY_BUFFER, std::as_bytes(indices));
    }
    const std::size_t stride = std::reduce(attributes.begin(), attributes.end()) * sizeof(float);
    count_ = static_cast<GLsizei>(indexed_ ? indices.size() : vertices.size() / stride);
    GLuint input = 0;
    std::uintptr_t offset = 0;
    for (const int floats : attributes) {
        gl().glEnableVertexAttribArray(input);
        gl().glVertexAttribPointer(input, floats, GL_FLOAT, GL_FALSE, static_cast<GLsizei>(stride),
                                   std::bit_cast<const void*>(offset));
        ++input;
        offset += floats * sizeof(float);
    }
}

void GpuMesh::draw() const {
    gl().glBindVertexArray(array_);
    if (indexed_) {
        gl().glDrawElements(GL_TRIANGLES, count_, GL_UNSIGNED_INT, nullptr);
    } else {
        gl().glDrawArrays(GL_TRIANGLES, 0, count_);
    }
}

Texture::Texture(const shapes::Bitmap& bitmap, Kind kind) {
    gl().glGenTextures(1, &name_);
    bind();
    gl().glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, bitmap.side, bitmap.side, 0, GL_RED,
                      GL_UNSIGNED_BYTE, bitmap.texels.data());
    if (kind == Kind::tile) {
        gl().glGenerateMipmap(GL_TEXTURE_2D);
        gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    } else {
        gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }
}

void Texture::bind() const {
    gl().glBindTexture(GL_TEXTURE_2D, name_);
}

} // namespace champion::view3d
