// mesh_cache.h: the graphics card's copies of meshes, uploaded when first drawn.
#pragma once

#include <map>

#include "engine/geometry/mesh.h"
#include "engine/render/gl_object.h"

namespace yard::gl {

class MeshCache {
public:
    void draw(const MeshHandle& mesh, int instances);

    /// Frees the meshes that nobody else holds any more.
    void drop_unused();

private:
    struct Upload {
        explicit Upload(const Mesh& mesh);

        VertexArray layout;
        Buffer vertices;
        Buffer indices;
    };

    // Holding the handle keeps a new mesh from taking an old one's address.
    std::map<MeshHandle, Upload> uploads_;
};

}  // namespace yard::gl
