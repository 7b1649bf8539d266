// path.h: a way for the rear axle to go, as closely spaced points, and what it costs to drive.
#pragma once

#include <span>
#include <vector>

#include "games/park/sim/clearance_grid.h"
#include "games/park/solver/budget.h"

namespace yard::park {

/// The middle of the rear axle, and where the car points.
struct AxlePose {
    Vec2 axle;
    Vec2 nose;
};

/// A pose, and how the car came there from the one before.
struct Waypoint {
    AxlePose pose;
    float travel_m = 0;   ///< Negative in reverse.
    float curvature = 0;  ///< Radians of heading gained for each metre forward.
    float clearance_m = 0;
};

using Path = std::vector<Waypoint>;

/// After driving `travel_m` with the wheel held still.
[[nodiscard]] AxlePose driven(AxlePose from, float travel_m, float curvature);

/// The car's dimensions and the obstacles that it must avoid.
struct PlanningSpace {
    const ClearanceGrid* surroundings;
    Budget* budget;
    Vec2 half_size;
    float half_wheelbase_m;
    float radius_m;  ///< Of the tightest turn to plan.
    float margin_m;  ///< The minimum clearance.

    [[nodiscard]] Vec2 centre_of(AxlePose pose) const { return pose.axle + pose.nose * half_wheelbase_m; }
    [[nodiscard]] float clearance_at(AxlePose pose) const {
        budget->charge_clearance(surroundings->near(centre_of(pose)).size());
        return surroundings->clearance_around({centre_of(pose), pose.nose, half_size});
    }
    /// Far enough apart to be quick, and close enough that no corner slips through anything.
    [[nodiscard]] float spacing_m() const { return radius_m * radians(2.5f); }
};

/// How fast a careful driver takes this part of a path.
[[nodiscard]] float careful_speed(const Waypoint& point);

/// Roughly the seconds that it takes to reach `point`, with a change of gear or of lock after `before`.
[[nodiscard]] float seconds_for(const Waypoint& before, const Waypoint& point);
[[nodiscard]] float seconds_for(std::span<const Waypoint> path);

}  // namespace yard::park
