// loaded_model.h: all that reading a model file gives.
#pragma once

#include "engine/geometry/file_material.h"
#include "engine/geometry/model.h"

namespace yard::gltf {

struct LoadedModel {
    Model model;
    /// By node: the name of its mesh, or else of its first material, for where the node has none. Each may be empty.
    std::vector<std::string> mesh_names;
    /// What the file has and the model lacks, a sentence for each, with the cause.
    std::vector<std::string> omissions;
};

/// For handing one from a WebAssembly module to another of the same build, with its materials and its pictures. It is
/// not a stored format.
[[nodiscard]] std::string pack(const LoadedModel& loaded);
[[nodiscard]] LoadedModel unpack_loaded(std::string_view bytes);

}  // namespace yard::gltf
