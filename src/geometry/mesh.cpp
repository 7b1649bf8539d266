#include "geometry/mesh.h"

#include <span>

#include <glm/gtc/type_precision.hpp>

#include "core/portable.h"
#include "geometry/outline.h"

namespace yard {
namespace {

struct Face {
    std::span<const std::uint32_t> corners;
    Vec3 normal;
    float area;
};

std::vector<Face> faces_of(const Shape& shape) {
    std::vector<Face> faces;
    std::span<const std::uint32_t> rest = shape.corners;
    for (const std::uint32_t size : shape.face_sizes) {
        const auto corners = rest.first(size);
        rest = rest.subspan(size);
        const auto spoke = [&](std::size_t at) { return shape.points[corners[at]] - shape.points[corners[0]]; };
        Vec3 sum{0};
        for (std::size_t at = 2; at < size; ++at) sum += glm::cross(spoke(at - 1), spoke(at));
        const float length = glm::length(sum);
        if (length > 1e-12f) faces.push_back({corners, sum / length, length / 2});
    }
    return faces;
}

/// Large faces outweigh small ones by far, so a face stays flat and its bevel shades as if it were round.
Vec3 corner_normal(const Face& face, std::span<const Face* const> neighbours, float min_cosine) {
    Vec3 sum{0};
    for (const Face* other : neighbours) {
        const float weight = other->area / face.area;
        if (glm::dot(other->normal, face.normal) >= min_cosine) sum += other->normal * weight * weight;
    }
    return glm::normalize(sum);
}

/// The face as seen along the axis that it faces most.
Outline flattened(const Face& face, const Shape& shape) {
    const Vec3 facing = glm::abs(face.normal);
    int axis = facing.x > facing.y ? 0 : 1;
    if (facing.z > facing[axis]) axis = 2;
    Outline outline;
    for (const std::uint32_t corner : face.corners) {
        outline.emplace_back(shape.points[corner][(axis + 1) % 3], shape.points[corner][(axis + 2) % 3]);
    }
    return outline;
}

std::array<std::uint8_t, 4> to_bytes(Vec4 shares) {
    const glm::u8vec4 bytes(glm::round(shares * 255.0f));
    return {bytes.x, bytes.y, bytes.z, bytes.w};
}

}  // namespace

void Mesh::add(const Shape& shape, const Material& material) {
    const std::vector<Face> faces = faces_of(shape);
    std::vector<std::vector<const Face*>> faces_at(shape.points.size());
    for (const Face& face : faces) {
        for (const std::uint32_t corner : face.corners) faces_at[corner].push_back(&face);
    }

    const float min_cosine = portable::cos(radians(shape.crease_degrees)) - 1e-4f;
    Vertex vertex{.lamp = static_cast<std::uint8_t>(material.lamp),
                  .tinting = static_cast<std::uint8_t>(material.drifted ? 2 : int{material.tinted}),
                  .colour = to_bytes({channels(material.colour), material.rust}),
                  .finish = to_bytes({material.roughness, material.metalness, material.glow, material.mottle})};
    for (const Face& face : faces) {
        for (const std::uint32_t index : triangulate(flattened(face, shape)))
            indices.push_back(vertices.size() + index);
        for (const std::uint32_t corner : face.corners) {
            const glm::i16vec3 normal(corner_normal(face, faces_at[corner], min_cosine) * float{INT16_MAX});
            vertex.position = shape.points[corner];
            vertex.normal = {normal.x, normal.y, normal.z};
            vertices.push_back(vertex);
            bounds.include(vertex.position);
        }
    }
}

}  // namespace yard
