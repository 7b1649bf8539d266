// path.h: a way for the rear axle to go, as closely spaced points, and what it costs to drive.
#pragma once

#include <span>
#include <vector>

#include "games/park/sim/surroundings.h"
#include "games/park/solver/budget.h"

namespace yard::park {

/// The middle of the rear axle, and where the car points.
struct Stance {
    Vec2 axle;
    Vec2 nose;
};

/// A stance, and how the car came there from the one before.
struct Waypoint {
    Stance stance;
    float travel_m = 0;   ///< Negative in reverse.
    float curvature = 0;  ///< Radians of heading gained for each metre forward.
    float room_m = 0;
};

using Path = std::vector<Waypoint>;

/// After driving `travel_m` with the wheel held still.
[[nodiscard]] Stance driven(Stance from, float travel_m, float curvature);

/// The car among some obstacles.
struct Space {
    const Surroundings* surroundings;
    Budget* budget;
    Vec2 half_size;
    float half_wheelbase_m;
    float radius_m;  ///< Of the tightest turn to plan.
    float margin_m;  ///< The least room to leave.

    [[nodiscard]] Vec2 centre_of(Stance stance) const { return stance.axle + stance.nose * half_wheelbase_m; }
    [[nodiscard]] float room_at(Stance stance) const {
        budget->charge_clearance(surroundings->near(centre_of(stance)).size());
        return surroundings->room_around({centre_of(stance), stance.nose, half_size});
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
