// outline.h: 2D polygons and paths, from which solids are extruded, lathed and swept.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/core/maths.h"

namespace yard {

/// Points in order. Whether the last joins the first is up to the function that takes it.
using Outline = std::vector<Vec2>;

enum class Ends : std::uint8_t { Open, Joined };

/// Centred on the origin.
[[nodiscard]] Outline rectangle(float width, float height);
[[nodiscard]] Outline circle(float radius, int sides);

/// `steps` + 1 points. Angles run from +x toward +y, and backward if `to` is the smaller.
[[nodiscard]] Outline arc(Vec2 centre, float radius, float from_degrees, float to_degrees, int steps);

/// An S-bend that leaves and arrives along the first axis.
[[nodiscard]] Outline s_bend(Vec2 from, Vec2 to, int steps);

/// One path after another. A point that repeats the one before it is dropped.
[[nodiscard]] Outline joined(std::initializer_list<Outline> paths);

/// Replaces each corner by a curve that starts `reach` before it, or at the middle of a shorter side.
/// One step gives a chamfer.
[[nodiscard]] Outline rounded(const Outline& outline, float reach, int steps, Ends ends = Ends::Joined);

/// Moves every side to its left, with mitred corners: an anticlockwise polygon shrinks.
/// Sides are not removed, so keep `distance` small beside the features.
[[nodiscard]] Outline offset(const Outline& outline, float distance, Ends ends = Ends::Joined);

/// Positive if anticlockwise.
[[nodiscard]] float signed_area(std::span<const Vec2> polygon);

/// Three indices a triangle, wound like the polygon, which may be concave but has no holes. Quadratic time.
[[nodiscard]] std::vector<std::uint32_t> triangulate(std::span<const Vec2> polygon);

}  // namespace yard
