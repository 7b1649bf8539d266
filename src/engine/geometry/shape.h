// shape.h: a surface of polygons that is still being modelled. It has no normals or colour yet.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/core/maths.h"

namespace yard {

/// The edits change the shape in place and chain: `box(...).turn_y(90).at(0, 1, 0).and_mirror_x()`.
/// They take scalars because a model makes hundreds of such calls, and vectors would double their code.
struct Shape {
    std::vector<Vec3> points;
    std::vector<std::uint32_t> corners;     ///< Indices of points, face after face, anticlockwise from outside.
    std::vector<std::uint32_t> face_sizes;  ///< How many corners each face has.
    float crease_degrees = 56;              ///< Faces that meet more sharply than this keep a hard edge.

    /// Repeated corners are merged, and a face left with no area is dropped.
    void add_face(std::span<const std::uint32_t> indices);
    Shape& add(const Shape& other);

    Shape& at(float x, float y, float z);     ///< Moves by this much.
    Shape& turn_x(float degrees);             ///< About the origin; positive tips +Z down.
    Shape& turn_y(float degrees);             ///< Positive takes +Z to +X, as a heading does.
    Shape& turn_z(float degrees);             ///< Positive lifts +X.
    Shape& scale(float x, float y, float z);  ///< A negative factor mirrors.
    Shape& pose(const Pose& placement);
    /// Scales x and z by 1 at the lowest point, and by these factors at the highest.
    Shape& taper(float top_x, float top_z);
    /// Moves each point by up to `reach` on every axis, the same way for the same seed.
    Shape& roughen(float reach, std::uint32_t seed);
    Shape& faceted();

    Shape& and_mirror_x();  ///< Keeps the shape and adds its mirror image.
    Shape& and_mirror_z();
    Shape& repeat(int count, float step_x, float step_y, float step_z);  ///< `count` in all.
    Shape& repeat_around_y(int count);

    [[nodiscard]] Bounds bounds() const;
};

}  // namespace yard
