// ray.h: a half-line, and where it meets simple shapes.
#pragma once

#include <optional>

#include "engine/core/maths.h"

namespace yard {

struct Ray {
    Vec3 origin;
    Vec3 direction;  ///< Of unit length.

    [[nodiscard]] Vec3 at(float distance) const { return origin + direction * distance; }
    [[nodiscard]] Ray in_frame_of(const Pose& pose) const {
        return {pose.to_local(origin), glm::conjugate(pose.rotation) * direction};
    }
};

/// How far along the ray it enters the box, if it does; 0 if it starts inside.
[[nodiscard]] std::optional<float> distance_to_box(const Ray& ray, const Bounds& box);

/// Where the ray comes down on y = 0.
[[nodiscard]] std::optional<float> distance_to_ground(const Ray& ray);

/// By how much the ray misses the point.
[[nodiscard]] float gap_between(const Ray& ray, Vec3 point);

}  // namespace yard
