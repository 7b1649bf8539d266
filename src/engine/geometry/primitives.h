// primitives.h: the solids that models are made of. Outlines may be wound either way.
#pragma once

#include <vector>

#include "engine/geometry/outline.h"
#include "engine/geometry/shape.h"

namespace yard::primitives {

using Ring = std::vector<Vec3>;

/// A closed skin over rings of equal size, capped at both ends. A ring may shrink to a point.
[[nodiscard]] Shape loft(const std::vector<Ring>& rings);

/// Centred on the origin. The bevel is reduced to fit a thin box.
[[nodiscard]] Shape box(Vec3 size, float bevel);

/// An (x, y) outline given a depth along Z, centred on z = 0.
[[nodiscard]] Shape extrude(const Outline& outline, float depth, float bevel);

/// A (radius, y) profile spun about Y.
[[nodiscard]] Shape lathe(const Outline& profile, int sides);

/// A round bar through the points.
[[nodiscard]] Shape tube(const std::vector<Vec3>& path, float radius, int sides);

/// An (across, y) section carried along an (x, z) path. Heading along +X, `across` is +Z.
[[nodiscard]] Shape sweep(const Outline& section, const Outline& path, Ends ends);

/// An (x, z) polygon at y = 0 that is seen only from above.
[[nodiscard]] Shape flat(const Outline& outline);

}  // namespace yard::primitives
