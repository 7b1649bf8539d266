#include "engine/geometry/shape.h"

#include "engine/core/portable.h"
#include "engine/core/random.h"

namespace yard {
namespace {

/// Turns axis `from` toward axis `to`.
Shape& turn(Shape& shape, int from, int to, float degrees) {
    const portable::SinCos angle = portable::sin_cos_degrees(degrees);
    for (Vec3& point : shape.points) {
        const Vec3 was = point;
        point[from] = was[from] * angle.cos - was[to] * angle.sin;
        point[to] = was[from] * angle.sin + was[to] * angle.cos;
    }
    return shape;
}

}  // namespace

void Shape::add_face(std::span<const std::uint32_t> indices) {
    const std::size_t start = corners.size();
    std::uint32_t previous = indices.back();
    for (const std::uint32_t index : indices) {
        if (index != previous) corners.push_back(index);
        previous = index;
    }
    if (corners.size() - start < 3) {
        corners.resize(start);
    } else {
        face_sizes.push_back(corners.size() - start);
    }
}

Shape& Shape::add(const Shape& other) {
    for (const std::uint32_t corner : other.corners) corners.push_back(corner + points.size());
    for (const std::uint32_t size : other.face_sizes) face_sizes.push_back(size);
    for (const Vec3& point : other.points) points.push_back(point);
    return *this;
}

Shape& Shape::at(float x, float y, float z) {
    for (Vec3& point : points) point += Vec3(x, y, z);
    return *this;
}

Shape& Shape::turn_x(float degrees) { return turn(*this, 1, 2, degrees); }
Shape& Shape::turn_y(float degrees) { return turn(*this, 2, 0, degrees); }
Shape& Shape::turn_z(float degrees) { return turn(*this, 0, 1, degrees); }

Shape& Shape::scale(float x, float y, float z) {
    for (Vec3& point : points) point *= Vec3(x, y, z);
    if (x * y * z < 0) {  // A mirror turns every face inside out.
        std::ranges::reverse(corners);
        std::ranges::reverse(face_sizes);
    }
    return *this;
}

Shape& Shape::pose(const Pose& placement) {
    for (Vec3& point : points) point = placement.to_world(point);
    return *this;
}

Shape& Shape::taper(float top_x, float top_z) {
    const Bounds box = bounds();
    for (Vec3& point : points) point *= glm::mix(Vec3(1), Vec3(top_x, 1, top_z), (point.y - box.min.y) / box.size().y);
    return *this;
}

Shape& Shape::roughen(float reach, std::uint32_t seed) {
    Random random(seed);
    for (Vec3& point : points) {
        for (int axis = 0; axis < 3; ++axis) point[axis] += random.between(-reach, reach);
    }
    return *this;
}

Shape& Shape::faceted() {
    crease_degrees = 0;
    return *this;
}

Shape& Shape::and_mirror_x() { return add(Shape(*this).scale(-1, 1, 1)); }
Shape& Shape::and_mirror_z() { return add(Shape(*this).scale(1, 1, -1)); }

Shape& Shape::repeat(int count, float step_x, float step_y, float step_z) {
    Shape copy = *this;
    for (int made = 1; made < count; ++made) add(copy.at(step_x, step_y, step_z));
    return *this;
}

Shape& Shape::repeat_around_y(int count) {
    Shape copy = *this;
    for (int made = 1; made < count; ++made) add(turn(copy, 2, 0, 360.0f / count));
    return *this;
}

Bounds Shape::bounds() const {
    Bounds box;
    for (const Vec3& point : points) box.include(point);
    return box;
}

}  // namespace yard
