// materials.h: a file's materials as the renderer draws them. What it cannot draw of one is named.
#pragma once

#include "engine/gltf/pictures.h"

namespace yard::gltf {

/// A material, with the factors that go into the vertices and the piece. The defaults are glTF's.
struct Paint {
    std::string name;
    std::shared_ptr<const FileMaterial> material;
    Vec4 colour{1};  ///< In linear light.
    float roughness = 1;
    float metalness = 1;
    float clear_coat = 0;
    /// For each set of coordinates that the mesh needs, the n of its TEXCOORD_n. Two at most.
    std::vector<int> coordinate_sets;
};

/// Adds the side files of the pictures that it would draw.
[[nodiscard]] Result<void> list_picture_files(Document& document, const cgltf_material& material);

/// Reads each material once, when it is first asked for.
class MaterialReader {
public:
    /// The document must be loaded.
    MaterialReader(const Document& document, Omissions& omissions)
        : document_(document),
          omissions_(omissions),
          pictures_(document, omissions),
          paints_(document->materials_count + 1) {}

    /// Null gives glTF's default. Lines and points are unlit. Fails with the end of a sentence about a node.
    [[nodiscard]] Result<const Paint*> paint_of(const cgltf_material* material, bool is_for_strokes);

private:
    [[nodiscard]] Result<Paint> read(const cgltf_material& source, bool is_unlit);
    void read_lit(const cgltf_material& source, FileMaterial& material, Paint& paint);
    [[nodiscard]] PictureMap map_of(const cgltf_texture_view& view, Paint& paint);

    const Document& document_;
    Omissions& omissions_;
    PictureReader pictures_;
    std::vector<std::array<Paint, 2>> paints_;  ///< By material and then the default; for faces and for strokes.
};

}  // namespace yard::gltf
