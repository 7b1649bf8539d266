// limits.h: how large a model file may be. Together they bound the time and the memory that reading one takes.
#pragma once

#include <cstddef>

namespace yard::gltf {

inline constexpr std::size_t mebibyte = 1U << 20U;

inline constexpr std::size_t max_model_bytes = 64 * mebibyte;  ///< With its side files.
/// Once for the parsed JSON, and once for the decompressed buffers.
inline constexpr std::size_t max_unpacked_bytes = 128 * mebibyte;
inline constexpr std::size_t max_side_files = 64;
inline constexpr std::size_t max_nodes = 10'000;
inline constexpr std::size_t max_depth = 64;

// A mesh counts again for each node that shows it.
inline constexpr std::size_t max_primitives = 20'000;
inline constexpr std::size_t max_triangles = 1'000'000;  ///< A double-sided one counts twice.

/// From the origin, in the model's units. Any further, and areas would overflow a float.
inline constexpr float max_coordinate = 1e9f;

}  // namespace yard::gltf
