#include "engine/render/mesh_cache.h"

#include <cstddef>

namespace yard::gl {
namespace {

constexpr GLuint texture_coordinates_attribute = 4;

template <class Element>
void fill(GLenum role, const Buffer& buffer, const std::vector<Element>& elements) {
    glBindBuffer(role, buffer.name());
    glBufferData(role, elements.size() * sizeof(Element), elements.data(), GL_STATIC_DRAW);
}

void add_coordinates(GLuint attribute, const Buffer& buffer, const std::vector<Vec2>& coordinates) {
    if (coordinates.empty()) return;
    fill(GL_ARRAY_BUFFER, buffer, coordinates);
    glEnableVertexAttribArray(attribute);
    glVertexAttribPointer(attribute, 2, GL_FLOAT, GL_FALSE, 0, nullptr);
}

}  // namespace

MeshCache::MeshUpload::MeshUpload(const MeshHandle& mesh) : source(mesh) {
    glBindVertexArray(layout.name());
    fill(GL_ARRAY_BUFFER, vertices, mesh->vertices);
    fill(GL_ELEMENT_ARRAY_BUFFER, indices, mesh->indices);
    for (GLuint attribute = 0; attribute < 4; ++attribute) glEnableVertexAttribArray(attribute);
    constexpr GLsizei stride = sizeof(Vertex);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, stride, buffer_offset(offsetof(Vertex, position)));
    // No shader reads the fourth. Many drivers lack a format of three, and would convert every mesh to get one.
    glVertexAttribPointer(1, 4, GL_SHORT, GL_TRUE, stride, buffer_offset(offsetof(Vertex, normal)));
    glVertexAttribIPointer(2, 2, GL_UNSIGNED_BYTE, stride, buffer_offset(offsetof(Vertex, lamp)));
    glVertexAttribIPointer(3, 3, GL_UNSIGNED_INT, stride, buffer_offset(offsetof(Vertex, colour)));
    if (!mesh->texture && !mesh->file_material) return;
    add_coordinates(texture_coordinates_attribute, texture_coordinates, mesh->texture_coordinates);
    add_coordinates(texture_coordinates_attribute + 1, second_coordinates, mesh->second_coordinates);
}

MeshCache::TextureUpload::TextureUpload(const std::shared_ptr<const yard::Texture>& picture)
    : Image(Unit::Albedo, picture->size, {.texel = GL_SRGB8_ALPHA8, .has_mipmaps = true, .wrapping = GL_REPEAT}),
      source(picture) {
    write_rows(0, size.y, GL_RGBA, GL_UNSIGNED_BYTE, picture->texels.data());
    update_mipmaps();
}

// A mesh with no coordinates gets these, whose fourth number tells the shader so.
MeshCache::MeshCache() { glVertexAttrib4f(texture_coordinates_attribute, 0, 0, 0, 0); }

void MeshCache::draw(const MeshHandle& mesh, int instances) {
    if (mesh->texture) textures_.try_emplace(mesh->texture.get(), mesh->texture).first->second.bind();
    glBindVertexArray(meshes_.try_emplace(mesh.get(), mesh).first->second.layout.name());
    glDrawElementsInstanced(GL_TRIANGLES, mesh->indices.size(), GL_UNSIGNED_INT, nullptr, instances);
}

void MeshCache::drop_unused() {
    const auto is_unused = [](const auto& upload) { return upload.second.source.expired(); };
    std::erase_if(meshes_, is_unused);
    if (std::erase_if(textures_, is_unused) > 0) no_texture_.bind();
}

}  // namespace yard::gl
