#include "engine/geometry/primitives.h"

#include <array>

namespace yard::primitives {
namespace {

/// Adds a ring's points and returns their indices. Neighbours that coincide share one, so that they shade as one.
std::vector<std::uint32_t> add_ring(Shape& shape, const Ring& ring) {
    std::vector<std::uint32_t> indices;
    indices.reserve(ring.size());
    for (std::size_t at = 0; at < ring.size(); ++at) {
        if (at > 0 && ring[at] == ring[at - 1]) {
            indices.push_back(std::uint32_t{indices.back()});
        } else if (at > 0 && ring[at] == ring[0]) {
            indices.push_back(std::uint32_t{indices.front()});
        } else {
            indices.push_back(shape.points.size());
            shape.points.push_back(ring[at]);
        }
    }
    return indices;
}

void add_band(Shape& shape, std::span<const std::uint32_t> from, std::span<const std::uint32_t> to) {
    for (std::size_t at = 0; at < from.size(); ++at) {
        const std::size_t next = (at + 1) % from.size();
        shape.add_face(std::array{from[at], from[next], to[next], to[at]});
    }
}

/// Makes a closed surface enclose a positive volume, so that no caller need think about winding.
void face_outward(Shape& shape) {
    float volume = 0;
    std::size_t start = 0;
    const auto corner = [&](std::size_t index) { return shape.points[shape.corners[start + index]] - shape.points[0]; };
    for (const std::uint32_t size : shape.face_sizes) {
        for (std::size_t at = 2; at < size; ++at) volume += glm::dot(corner(0), glm::cross(corner(at - 1), corner(at)));
        start += size;
    }
    if (volume > 0) return;
    std::ranges::reverse(shape.corners);
    std::ranges::reverse(shape.face_sizes);
}

Shape skin(const std::vector<Ring>& rings, Ends ends) {
    const std::size_t points = rings.size() * rings.front().size();
    Shape shape;
    shape.points.reserve(points);
    shape.corners.reserve(4 * points);
    shape.face_sizes.reserve(points);
    std::vector<std::uint32_t> first = add_ring(shape, rings.front());
    std::vector<std::uint32_t> last = first;
    for (std::size_t index = 1; index < rings.size(); ++index) {
        std::vector<std::uint32_t> next = add_ring(shape, rings[index]);
        add_band(shape, last, next);
        last = std::move(next);
    }
    if (ends == Ends::Joined) {
        add_band(shape, last, first);
    } else {
        std::ranges::reverse(first);
        shape.add_face(first);
        shape.add_face(last);
    }
    face_outward(shape);
    return shape;
}

Ring ring_at(const Outline& outline, float z) {
    Ring ring;
    ring.reserve(outline.size());
    for (const Vec2 point : outline) ring.emplace_back(point, z);
    return ring;
}

Shape bevelled(const Outline& face, const Outline& rim, float depth, float bevel) {
    const float z = depth / 2;
    if (bevel <= 0) return loft({ring_at(rim, -z), ring_at(rim, z)});
    return loft({ring_at(face, -z), ring_at(rim, bevel - z), ring_at(rim, z - bevel), ring_at(face, z)});
}

}  // namespace

Shape loft(const std::vector<Ring>& rings) { return skin(rings, Ends::Open); }

Shape box(Vec3 size, float bevel) {
    bevel = std::min(bevel, 0.4f * std::min({size.x, size.y, size.z}));
    const Outline rim = rectangle(size.x, size.y);
    if (bevel <= 0) return bevelled(rim, rim, size.z, 0);
    Outline face;  // Each corner twice, to pair with the two ends of its chamfer.
    for (const Vec2 corner : offset(rim, bevel)) face.resize(face.size() + 2, corner);
    return bevelled(face, rounded(rim, bevel, 1), size.z, bevel);
}

Shape extrude(const Outline& outline, float depth, float bevel) {
    bevel = std::min(bevel, 0.4f * depth);
    return bevelled(offset(outline, signed_area(outline) < 0 ? -bevel : bevel), outline, depth, bevel);
}

Shape lathe(const Outline& profile, int sides) {
    const Outline directions = circle(1, sides);
    std::vector<Ring> rings;
    for (const Vec2 point : profile) {
        Ring& ring = rings.emplace_back();
        ring.reserve(sides);
        for (const Vec2 direction : directions) ring.push_back(at_height(direction * point.x, point.y));
    }
    return loft(rings);
}

Shape tube(const std::vector<Vec3>& path, float radius, int sides) {
    const Outline section = circle(radius, sides);
    std::vector<Ring> rings;
    Vec3 across = std::abs(glm::normalize(path[1] - path[0]).x) < 0.9f ? x_axis : z_axis;
    for (std::size_t index = 0; index < path.size(); ++index) {
        const std::size_t in = std::max<std::size_t>(index, 1);
        const std::size_t out = std::min(index + 1, path.size() - 1);
        const Vec3 along =
            glm::normalize(glm::normalize(path[in] - path[in - 1]) + glm::normalize(path[out] - path[out - 1]));
        across = glm::normalize(across - along * glm::dot(across, along));  // Carried on, so the bar never twists.
        const Vec3 up = glm::cross(along, across);
        Ring& ring = rings.emplace_back();
        ring.reserve(sides);
        for (const Vec2 point : section) ring.push_back(path[index] + across * point.x + up * point.y);
    }
    return loft(rings);
}

Shape sweep(const Outline& section, const Outline& path, Ends ends) {
    const Outline beside = offset(path, 1, ends);
    std::vector<Ring> rings;
    for (std::size_t index = 0; index < path.size(); ++index) {
        Ring& ring = rings.emplace_back();
        for (const Vec2 point : section)
            ring.push_back(at_height(glm::mix(path[index], beside[index], point.x), point.y));
    }
    return skin(rings, ends);
}

Shape flat(const Outline& outline) {
    Shape shape;
    for (const Vec2 point : outline) shape.points.push_back(at_height(point, 0));
    std::vector<std::uint32_t> face(outline.size());
    for (std::uint32_t index = 0; std::uint32_t& corner : face) corner = index++;
    if (signed_area(outline) > 0) std::ranges::reverse(face);  // From above, (x, z) runs clockwise.
    shape.add_face(face);
    return shape;
}

}  // namespace yard::primitives
