// primitive.h: the points, lines or triangles of one material, on their way from a file to a mesh.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/core/maths.h"

namespace yard::gltf {

struct Paint;

/// Each is the number of its corners.
enum class Topology : std::uint8_t { Points = 1, Lines = 2, Triangles = 3 };

struct Primitive {
    Topology topology = Topology::Triangles;
    const Paint* paint = nullptr;
    std::vector<std::uint32_t> indices;
    std::vector<Vec3> positions;
    // Each of these is empty, or has one for every position.
    std::vector<Vec3> normals;  ///< Of unit length, or zero where there is none.
    std::vector<Vec4> colours;
    std::array<std::vector<Vec2>, 2> coordinates;

    [[nodiscard]] bool is_strokes() const { return topology != Topology::Triangles; }

    /// Another of the same kind, whose vertices are copies of these.
    [[nodiscard]] Primitive with_vertices(std::span<const std::uint32_t> sources,
                                          std::vector<std::uint32_t> new_indices) const;
    /// One of the same kind.
    void append(const Primitive& other);
    /// Surfaces still face outward in a mirror.
    void transform(const Mat4& matrix);
    void reverse_winding();
    void tint(Vec3 colour);
};

/// Turns normals, but not to unit length. It is zero if the matrix leaves no area to anything.
[[nodiscard]] glm::dmat3 normal_matrix_of(const Mat4& matrix);
[[nodiscard]] bool is_mirror(const Mat4& matrix);
/// Zero if it has no direction. In doubles, since a squared length may be beyond a float.
[[nodiscard]] Vec3 direction_of(const DVec3& vector);

/// Leaves out the vertices that a list of indices does not use, at a cost that follows the list and not the vertices.
class Renumbering {
public:
    /// Numbers them in order of use, and gives the old number of each. All must be less than `vertex_count`.
    [[nodiscard]] std::vector<std::uint32_t> apply(std::span<std::uint32_t> indices, std::size_t vertex_count);

private:
    std::vector<std::uint32_t> new_numbers_;  ///< Plus one. All are zero between calls.
};

}  // namespace yard::gltf
