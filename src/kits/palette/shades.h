// shades.h: lighter and darker versions of a material, so that no two tiles, slabs or leaves are quite alike.
#pragma once

#include "engine/geometry/material.h"

namespace yard::palette {

/// A `brightness` of 1 changes nothing.
[[nodiscard]] Material shaded(const Material& material, float brightness);

/// Lighter or darker by up to `spread`, the same way for the same seed.
[[nodiscard]] Material weathered(const Material& material, float spread, int seed);

}  // namespace yard::palette
