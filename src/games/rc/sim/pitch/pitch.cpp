#include "games/rc/sim/pitch/pitch.h"

#include "engine/core/angles.h"

namespace yard::rc {
namespace {

using namespace pitch;

constexpr float ball_mass_kg = 0.6f;  ///< Enough to check the car, so that the ball runs ahead of it.
constexpr float thickness_m = 4;      ///< Far more than anything travels in a step.

/// In the half at z < 0: a striker, two wingers as far from the ball as it is, and a goalkeeper.
constexpr std::array<Vec2, 4> formation{{{0, -7.5f}, {4.5f, -6}, {-4.5f, -6}, {0, -11}}};

/// The same place in the other half, and facing the other way.
Pose opposite(const Pose& pose) { return Pose{.rotation = Quat(0, 0, 1, 0)} * pose; }

Solid box_between(Vec3 low, Vec3 high) { return {high - low, {(low + high) / 2.0f}}; }

}  // namespace

Venue pitch_venue() {
    constexpr Vec3 inside{width_m / 2, ceiling_m, length_m / 2};
    constexpr Vec3 outside = inside + Vec3(thickness_m, thickness_m, goal_size.z + thickness_m);
    constexpr float post_m = goal_size.x / 2;
    constexpr float low_m = -thickness_m;

    Venue venue{.headroom_m = ceiling_m - 1};
    venue.solids = {box_between({-outside.x, low_m, -outside.z}, {outside.x, 0, outside.z}),
                    box_between({-outside.x, inside.y, -outside.z}, outside)};
    const auto add_twice = [&](const Solid& solid) {
        venue.solids.push_back(solid);
        venue.solids.push_back({solid.size, opposite(solid.pose)});
    };
    add_twice(box_between({inside.x, low_m, -outside.z}, outside));
    // Over the goal, behind it and beside it.
    add_twice(box_between({-outside.x, goal_size.y, inside.z}, outside));
    add_twice(box_between({-outside.x, low_m, inside.z + goal_size.z}, outside));
    add_twice(box_between({post_m, low_m, inside.z}, outside));
    add_twice(box_between({-outside.x, low_m, inside.z}, {-post_m, outside.y, outside.z}));
    for (const float side : {-1.0f, 1.0f}) {
        const Pose face{{side * (inside.x - corner_m / 2), ceiling_m / 2, inside.z - corner_m / 2},
                        facing(side * pi / 4)};
        add_twice({{2 * corner_m, ceiling_m + 2 * thickness_m, thickness_m}, face * Pose{z_axis * (thickness_m / 2)}});
    }

    venue.loose = {{Vec3(ball_diameter_m), {y_axis * (ball_diameter_m / 2)}, ball_mass_kg, physics::ShapeType::Ball}};
    static_assert(std::tuple_size_v<decltype(venue.starts)> <= 2 * formation.size());
    for (std::size_t car = 0; car < venue.starts.size(); ++car) {
        const Pose start{at_height(formation[car / 2], 0)};
        venue.starts[car] = car % 2 == 0 ? start : opposite(start);
    }

    // Where the ball's centre is once the whole ball has crossed a goal line.
    constexpr float front_m = (length_m + ball_diameter_m) / 2;
    venue.goals = {{{-post_m, 0, -inside.z - goal_size.z}, {post_m, goal_size.y, -front_m}},
                   {{-post_m, 0, front_m}, {post_m, goal_size.y, inside.z + goal_size.z}}};
    return venue;
}

}  // namespace yard::rc
