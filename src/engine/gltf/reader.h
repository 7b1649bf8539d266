// reader.h: a glTF 2.0 or GLB file as a Model, standing still in its default pose. Animations, cameras and lights are
// ignored; whatever else it cannot show is named. Any input is safe.
#pragma once

#include <span>

#include "engine/core/result.h"
#include "engine/gltf/draco_mesh.h"
#include "engine/gltf/limits.h"
#include "engine/gltf/loaded_model.h"

namespace yard::gltf {

struct Needs {
    /// Those of its buffers and then of its pictures, as decoded paths that cannot lead out of the model's folder.
    std::vector<std::string> side_files;
    bool needs_draco = false;
};

[[nodiscard]] Result<Needs> needs_of(std::string_view bytes);

/// Gives a node for each one in the default scene, and a piece for each primitive, with transforms baked in. A node
/// gets an unnamed child for each of its instances or, if it alone has a mesh, for each separate piece of that.
/// The numbers `spin` and `rgb` in a node's extras hold for all that is under it.
/// `side_files` are the contents of those that `needs_of` names, in its order. Only a picture's may be missing.
[[nodiscard]] Result<LoadedModel> read(std::string_view bytes,
                                       std::span<const std::optional<std::string>> side_files = {},
                                       const DracoDecoder& decode_draco = {});

}  // namespace yard::gltf
