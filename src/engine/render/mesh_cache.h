// mesh_cache.h: the graphics card's copies of meshes and their textures, uploaded when first drawn.
#pragma once

#include <unordered_map>

#include "engine/geometry/mesh.h"
#include "engine/render/textures.h"

namespace yard::gl {

class MeshCache {
public:
    MeshCache();

    void draw(const MeshHandle& mesh, int instances);
    /// Call before each frame, since a new mesh may have the address of one that has gone.
    void drop_unused();

private:
    struct MeshUpload {
        explicit MeshUpload(const MeshHandle& mesh);

        std::weak_ptr<const Mesh> source;
        VertexArray layout;
        Buffer vertices, indices, texture_coordinates, second_coordinates;
    };
    struct TextureUpload : Image {
        explicit TextureUpload(const std::shared_ptr<const yard::Texture>& picture);

        std::weak_ptr<const yard::Texture> source;
    };

    std::unordered_map<const Mesh*, MeshUpload> meshes_;
    std::unordered_map<const yard::Texture*, TextureUpload> textures_;
    Image no_texture_{Unit::Albedo, {1, 1}, {GL_RGBA8}};
};

/// How GL takes an offset into a buffer.
[[nodiscard]] inline const void* buffer_offset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace yard::gl
