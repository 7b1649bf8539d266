#include "engine/geometry/mesh.h"

#include <numeric>
#include <span>

#include <glm/gtc/type_precision.hpp>

#include "engine/core/portable.h"
#include "engine/geometry/outline.h"

namespace yard {
namespace {

struct Face {
    std::span<const std::uint32_t> corners;
    Vec3 normal;
    float area;
};

std::vector<Face> faces_of(const Shape& shape) {
    std::vector<Face> faces;
    faces.reserve(shape.face_sizes.size());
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

/// The faces that meet at each point, in one list.
class Neighbours {
public:
    Neighbours(const Shape& shape, std::span<const Face> faces)
        : starts_(shape.points.size() + 1), faces_(shape.corners.size()) {
        for (const Face& face : faces) {
            for (const std::uint32_t point : face.corners) ++starts_[point];
        }
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        for (const Face& face : faces) {
            for (const std::uint32_t point : face.corners) faces_[--starts_[point]] = &face;
        }
    }

    [[nodiscard]] std::span<const Face* const> at(std::uint32_t point) const {
        return std::span(faces_).subspan(starts_[point], starts_[point + 1] - starts_[point]);
    }

private:
    std::vector<std::uint32_t> starts_;
    std::vector<const Face*> faces_;
};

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
    outline.reserve(face.corners.size());
    for (const std::uint32_t corner : face.corners) {
        outline.emplace_back(shape.points[corner][(axis + 1) % 3], shape.points[corner][(axis + 2) % 3]);
    }
    return outline;
}

/// `vertices` has the one for each corner. Most faces are simple quadrilaterals, which need no search.
void add_triangles(const Face& face, const Shape& shape, std::span<const std::uint32_t> vertices,
                   std::vector<std::uint32_t>& indices) {
    const auto point = [&](std::size_t at) { return shape.points[face.corners[at % 4]]; };
    const auto is_convex_at = [&](std::size_t at) {
        return glm::dot(glm::cross(point(at) - point(at + 3), point(at + 1) - point(at)), face.normal) > 0;
    };
    if (vertices.size() == 4 && is_convex_at(0) && is_convex_at(2)) {
        for (const int corner : {3, 0, 1, 1, 2, 3}) indices.push_back(vertices[corner]);
    } else if (vertices.size() == 3) {
        for (const std::uint32_t vertex : vertices) indices.push_back(vertex);
    } else {
        for (const std::uint32_t corner : triangulate(flattened(face, shape))) indices.push_back(vertices[corner]);
    }
}

std::uint8_t to_byte(float share) { return static_cast<std::uint8_t>(glm::round(share * 255)); }

std::array<std::uint8_t, 4> to_bytes(Vec4 shares) {
    return {to_byte(shares.x), to_byte(shares.y), to_byte(shares.z), to_byte(shares.w)};
}

}  // namespace

Vertex vertex_in(const Material& material) {
    return {.lamp = static_cast<std::uint8_t>(material.lamp),
            .shading = material.shading,
            .colour = to_bytes({channels(material.colour), material.rust}),
            .finish = to_bytes({material.roughness, material.metalness, material.glow, material.mottle}),
            .clear_coat = to_byte(material.clear_coat),
            .sway = to_byte(material.sway),
            .is_tinted = material.tinted};
}

void Mesh::add(const Shape& shape, const Material& material) {
    const std::vector<Face> faces = faces_of(shape);
    const Neighbours neighbours(shape, faces);

    const float min_cosine = portable::cos(radians(shape.crease_degrees)) - 1e-4f;
    Vertex vertex = vertex_in(material);
    // Faces that shade alike at a point share its vertex, so the graphics card places it once.
    constexpr std::uint32_t none = UINT32_MAX;
    std::vector<std::uint32_t> latest_at(shape.points.size(), none);
    std::vector<std::uint32_t> of_face;
    for (const Face& face : faces) {
        of_face.resize(face.corners.size());
        for (std::size_t corner = 0; const std::uint32_t point : face.corners) {
            const glm::i16vec3 normal(corner_normal(face, neighbours.at(point), min_cosine) * float{INT16_MAX});
            vertex.position = shape.points[point];
            vertex.normal = {normal.x, normal.y, normal.z};
            if (latest_at[point] == none || vertices[latest_at[point]].normal != vertex.normal) {
                latest_at[point] = vertices.size();
                vertices.push_back(vertex);
                bounds.include(vertex.position);
            }
            of_face[corner++] = latest_at[point];
        }
        add_triangles(face, shape, of_face, indices);
    }
}

}  // namespace yard
