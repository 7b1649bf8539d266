// footprint.h: a turned rectangle on the ground. In doubles and degrees, so that what a map says is judged exactly.
#pragma once

#include <array>

#include "engine/core/maths.h"

namespace yard {

/// Where local (x, z) lies at a heading: 0 faces +Z and 90 faces +X.
[[nodiscard]] DVec2 turned(DVec2 local, double heading_degrees);

/// In degrees, from -180 to 180, and no finer than a float.
[[nodiscard]] double heading_of(DVec2 direction);

[[nodiscard]] Quat heading_rotation(double heading_degrees);

struct Footprint {
    DVec2 centre{0};
    double width = 0;   ///< Along its own X.
    double length = 0;  ///< Along its own Z.
    double heading_degrees = 0;

    bool operator==(const Footprint&) const = default;

    [[nodiscard]] std::array<DVec2, 4> corners() const;
    /// Its edge counts as inside, give or take `slack`.
    [[nodiscard]] bool contains(DVec2 point, double slack = 0) const;
    [[nodiscard]] bool contains(const Footprint& other, double slack) const;
    [[nodiscard]] bool overlaps(const Footprint& other) const;
    [[nodiscard]] Pose pose_at(float y) const;
};

}  // namespace yard
