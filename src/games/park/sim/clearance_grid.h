// clearance_grid.h: 2D distance queries between rectangles on the ground. Far quicker than the physics.
#pragma once

#include <vector>

#include "games/park/sim/course.h"
#include "games/park/sim/grid.h"

namespace yard::park {

/// A footprint that needs no trigonometry.
struct OrientedRect {
    Vec2 centre;
    Vec2 nose;  ///< Of unit length, along its own Z.
    Vec2 half;  ///< Of its width and length.

    /// Exact, and negative inside.
    [[nodiscard]] float distance_to(Vec2 point) const;
};

/// The direction of its own +X.
[[nodiscard]] constexpr Vec2 left_of(Vec2 nose) { return {nose.y, -nose.x}; }

[[nodiscard]] OrientedRect rect_of(const Pose& pose, Vec3 size);

/// Never more than the true distance, and negative if they overlap.
[[nodiscard]] float gap_between(const OrientedRect& a, const OrientedRect& b);

/// The fixed objects that reach the car's height.
[[nodiscard]] std::vector<OrientedRect> walls_of(const Course& course);
/// Where the props start.
[[nodiscard]] std::vector<OrientedRect> props_of(const Course& course);

class ClearanceGrid {
public:
    /// Anything farther counts as this far.
    static constexpr float max_gap_m = 1.2f;

    /// Valid for rectangles up to the car's size that are centred within `reach_m` of `middle`, on both axes.
    ClearanceGrid(std::vector<OrientedRect> obstacles, Vec2 middle, Vec2 reach_m);

    [[nodiscard]] float clearance_around(const OrientedRect& rect) const;
    /// The indices of the obstacles that a query at this point must test.
    [[nodiscard]] const std::vector<std::uint32_t>& near(Vec2 point) const { return near_[grid_.cell_at(point)]; }
    [[nodiscard]] const std::vector<OrientedRect>& obstacles() const { return obstacles_; }

private:
    std::vector<OrientedRect> obstacles_;
    Grid grid_;
    std::vector<std::vector<std::uint32_t>> near_;
};

}  // namespace yard::park
