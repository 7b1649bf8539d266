#include "engine/render/mesh_cache.h"

#include <cstddef>

namespace yard::gl {
namespace {

template <class Element>
void fill(GLenum role, const Buffer& buffer, const std::vector<Element>& elements) {
    glBindBuffer(role, buffer.name());
    glBufferData(role, elements.size() * sizeof(Element), elements.data(), GL_STATIC_DRAW);
}

const void* buffer_offset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr): how GL takes an offset.
}

}  // namespace

MeshCache::Upload::Upload(const Mesh& mesh) {
    glBindVertexArray(layout.name());
    fill(GL_ARRAY_BUFFER, vertices, mesh.vertices);
    fill(GL_ELEMENT_ARRAY_BUFFER, indices, mesh.indices);
    for (GLuint attribute = 0; attribute < 5; ++attribute) glEnableVertexAttribArray(attribute);
    constexpr GLsizei stride = sizeof(Vertex);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, stride, buffer_offset(offsetof(Vertex, position)));
    glVertexAttribPointer(1, 3, GL_SHORT, GL_TRUE, stride, buffer_offset(offsetof(Vertex, normal)));
    glVertexAttribIPointer(2, 2, GL_UNSIGNED_BYTE, stride, buffer_offset(offsetof(Vertex, lamp)));
    glVertexAttribPointer(3, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride, buffer_offset(offsetof(Vertex, colour)));
    glVertexAttribIPointer(4, 1, GL_UNSIGNED_INT, stride, buffer_offset(offsetof(Vertex, finish)));
}

void MeshCache::draw(const MeshHandle& mesh, int instances) {
    glBindVertexArray(uploads_.try_emplace(mesh, *mesh).first->second.layout.name());
    glDrawElementsInstanced(GL_TRIANGLES, mesh->indices.size(), GL_UNSIGNED_INT, nullptr, instances);
}

void MeshCache::drop_unused() {
    std::erase_if(uploads_, [](const auto& upload) { return upload.first.use_count() == 1; });
}

}  // namespace yard::gl
