// size_limit.h: simplifies a model until its file is small enough.
#pragma once

#include "engine/core/result.h"
#include "engine/gltf/surfaces.h"

namespace yard::gltf {

/// The file that `encode` makes of the model's surfaces, which are simplified until it is within the limit. Pictures
/// are never made smaller, and a seam in their coordinates stays a seam.
[[nodiscard]] Result<std::string> encode_within(std::size_t byte_limit, const Model& model,
                                                std::string (*encode)(const Surfaces&));

}  // namespace yard::gltf
