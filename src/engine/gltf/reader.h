// reader.h: a glTF 2.0 or GLB file as a Model, with EXT_meshopt_compression and KHR_mesh_quantization.
// Textures, skins, morph targets, animations, cameras, lights, points and lines are ignored.
#pragma once

#include <span>

#include "engine/core/result.h"
#include "engine/geometry/model.h"
#include "engine/gltf/limits.h"

namespace yard::gltf {

/// The files that hold its buffers, as decoded paths that cannot lead out of the model's folder.
[[nodiscard]] Result<std::vector<std::string>> side_files_of(std::string_view bytes);

/// Gives a node for each one in the default scene, and a piece for each primitive, with transforms baked in.
/// The numbers `spin` and `rgb` in a node's extras hold for all that is under it.
/// `side_files` are the contents of those that `side_files_of` names, in its order. Any input is safe.
[[nodiscard]] Result<Model> read(std::string_view bytes, std::span<const std::string> side_files = {});

}  // namespace yard::gltf
