// file_meshes.h: draws glTF's materials, with shaders of their own.
#pragma once

#include "engine/render/device.h"

namespace yard::gl {

[[nodiscard]] std::unique_ptr<FileMeshes> make_file_meshes(Device& device);

}  // namespace yard::gl
