// maths.h: vectors, poses and boxes. Metres, seconds and radians unless a name says otherwise.
// Axes are right-handed with Y up; a heading of 0 faces +Z and a quarter turn faces +X.
#pragma once

#include <algorithm>
#include <limits>
#include <numbers>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace yard {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Vec4 = glm::vec4;
using DVec2 = glm::dvec2;
using DVec3 = glm::dvec3;
using Quat = glm::quat;
using Mat4 = glm::mat4;

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr Vec3 x_axis{1, 0, 0};
inline constexpr Vec3 y_axis{0, 1, 0};
inline constexpr Vec3 z_axis{0, 0, 1};

[[nodiscard]] constexpr float radians(float degrees) { return degrees * (pi / 180); }

/// Drops the height: (x, y, z) becomes (x, z).
template <class Scalar>
[[nodiscard]] constexpr glm::vec<2, Scalar> on_ground(glm::vec<3, Scalar> point) {
    return {point.x, point.z};
}

template <class Scalar>
[[nodiscard]] constexpr glm::vec<3, Scalar> at_height(glm::vec<2, Scalar> ground, std::type_identity_t<Scalar> y) {
    return {ground.x, y, ground.y};
}

/// Moves by at most `step`, and never past the goal.
[[nodiscard]] constexpr float move_toward(float value, float goal, float step) {
    return value < goal ? std::min(value + step, goal) : std::max(value - step, goal);
}

/// The fraction of a gap that closes in `seconds` when it shrinks as e^(-rate t). Independent of the frame rate.
[[nodiscard]] float ease_share(float rate, float seconds);

/// Anticlockwise when the unit axis points at the viewer.
[[nodiscard]] Quat rotation_about(Vec3 axis, float angle);

/// A position and an orientation, without scale.
struct Pose {
    Vec3 position{0};
    Quat rotation{1, 0, 0, 0};

    [[nodiscard]] Vec3 to_world(Vec3 local) const { return position + rotation * local; }
    [[nodiscard]] Vec3 to_local(Vec3 world) const { return glm::conjugate(rotation) * (world - position); }
    [[nodiscard]] Pose operator*(const Pose& child) const {
        return {to_world(child.position), rotation * child.rotation};
    }
};

/// For poses a small turn apart, such as those of two steps in a row.
[[nodiscard]] Pose interpolate(const Pose& from, const Pose& to, float share);

/// An axis-aligned box; empty until it includes a point.
struct Bounds {
    Vec3 min{std::numeric_limits<float>::max()};
    Vec3 max{std::numeric_limits<float>::lowest()};

    void include(Vec3 point) {
        min = glm::min(min, point);
        max = glm::max(max, point);
    }
    void include(const Bounds& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }
    [[nodiscard]] Vec3 centre() const { return (min + max) / 2.0f; }
    [[nodiscard]] Vec3 size() const { return max - min; }
};

/// Of a box of that size, with the pose at its centre.
[[nodiscard]] inline Bounds bounds_of_box(Vec3 size, const Pose& pose) {
    Vec3 reach(0);
    for (const Vec3 axis : {x_axis, y_axis, z_axis}) reach += glm::abs(pose.rotation * (axis * size)) / 2.0f;
    return {pose.position - reach, pose.position + reach};
}

}  // namespace yard
