// decoder.h: Draco's meshes, as far as glTF allows them. Only this layer sees the library.
#pragma once

#include "engine/gltf/draco_mesh.h"

namespace yard {

/// A `gltf::DracoDecoder`.
[[nodiscard]] Result<gltf::DracoMesh> decode_draco(std::string_view bytes, std::size_t triangle_limit);

}  // namespace yard
