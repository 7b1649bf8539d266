// limits.h: how large a model file may be. Together they bound the time and the memory that reading one takes.
#pragma once

#include <cstddef>

namespace yard::gltf {

inline constexpr std::size_t mebibyte = 1U << 20U;

inline constexpr std::size_t max_model_bytes = 128 * mebibyte;  ///< With its side files.
/// Once each for the parsed JSON, the decompressed buffers and the pictures' files.
inline constexpr std::size_t max_unpacked_bytes = 256 * mebibyte;
inline constexpr std::size_t max_side_files = 1'000;
inline constexpr std::size_t max_nodes = 10'000;
inline constexpr std::size_t max_depth = 64;

// A mesh counts again for each node that shows it.
inline constexpr std::size_t max_primitives = 20'000;
inline constexpr std::size_t max_instances = 200'000;  ///< Of primitives.
inline constexpr std::size_t max_triangles = 2'000'000;
inline constexpr std::size_t max_stroke_triangles = 1'200'000;  ///< Those that stand for lines and points.
inline constexpr std::size_t max_morphed_values = 50'000'000;   ///< Each counts for every target that moves it.

inline constexpr std::size_t max_separate_pieces = 500;

inline constexpr int max_picture_side = 16'384;
inline constexpr std::size_t megapixel = 1U << 20U;
inline constexpr std::size_t max_picture_pixels = 64 * megapixel;
inline constexpr std::size_t max_total_pixels = 384 * megapixel;

/// From the origin, in the model's units. Any further, and areas would overflow a float.
inline constexpr float max_coordinate = 1e9f;

}  // namespace yard::gltf
