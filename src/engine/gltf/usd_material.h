// usd_material.h: a material as a UsdPreviewSurface, with the shaders that read its pictures.
#pragma once

#include <map>

#include "engine/gltf/surfaces.h"

namespace yard::gltf::usd {

/// Each picture's path in the archive.
using PicturePaths = std::map<const Picture*, std::string>;

/// One of a mesh's sets of coordinates.
struct Primvar {
    const char* name;
    std::size_t set;
    /// Quick Look misapplies UsdTransform2d. So a transform that all the set's maps share is applied here instead.
    const PictureMap* shared_transform = nullptr;

    /// USD's pictures start at the bottom, and glTF's at the top.
    [[nodiscard]] Vec2 value_at(const Surfaces::Point& point) const;
};

/// Those that its maps read. They point into the material. The colour map's comes first, as some viewers have only one.
[[nodiscard]] std::vector<Primvar> primvars_of(const FileMaterial& material);

/// The nearest to it that has neither of the things that USD lacks: unlit and transmissive surfaces. An opaque
/// one ignores its picture's alpha, but its colour's is then how much it hides.
[[nodiscard]] Surfaces::Material previewable(Surfaces::Material material);

/// What is inside the prim of a previewable material, whose path is `path`.
[[nodiscard]] std::string shaders_of(const Surfaces::Material& material, const std::string& path,
                                     const PicturePaths& pictures);

}  // namespace yard::gltf::usd
