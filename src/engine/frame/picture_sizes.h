// picture_sizes.h: how large a model's pictures are once decoded, so that a phone can hold them all.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/core/maths.h"

namespace yard {

inline constexpr int max_decoded_side = 4096;
/// Eight pictures of 2048 × 2048. With mipmaps, they take 171 MiB of the graphics card.
inline constexpr std::int64_t max_decoded_texels = std::int64_t{32} << 20U;

/// The largest are halved until all fit, so a small palette is never blurred for the sake of a photograph.
[[nodiscard]] std::vector<glm::ivec2> decoded_sizes(std::span<const glm::ivec2> sizes);

}  // namespace yard
