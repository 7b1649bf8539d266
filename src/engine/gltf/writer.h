// writer.h: a Model as a file for other programs and for AR. It stands still, and one of its units is a metre.
// A mesh that was read from a file keeps its material and pictures. One that was made in code loses its rust, mottle
// and clear coat.
#pragma once

#include "engine/core/result.h"
#include "engine/geometry/model.h"
#include "engine/gltf/limits.h"

namespace yard::gltf {

inline constexpr std::size_t max_ar_glb_bytes = 15 * mebibyte;   ///< For Android's Scene Viewer.
inline constexpr std::size_t max_ar_usdz_bytes = 20 * mebibyte;  ///< For iOS Quick Look.
inline constexpr std::size_t no_byte_limit = SIZE_MAX;

// Each simplifies the model if it must, to fit the limit. It fails if that is not enough, or there are no triangles.

/// Uses only the extensions that its materials need.
[[nodiscard]] Result<std::string> write_glb(const Model& model, std::size_t byte_limit = no_byte_limit);
/// Within Android's limit. Fails if a picture is a WebP: export_pictures.h replaces those.
[[nodiscard]] Result<std::string> write_ar_glb(const Model& model);
/// Fails likewise for a WebP. A name that USD does not allow is made plain, and kept whole in the prim's custom data.
[[nodiscard]] Result<std::string> write_usdz(const Model& model, std::size_t byte_limit = no_byte_limit);

}  // namespace yard::gltf
