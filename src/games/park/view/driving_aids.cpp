#include "games/park/view/driving_aids.h"

#include <utility>

#include "engine/core/angles.h"
#include "engine/geometry/modeller.h"
#include "kits/palette/palette.h"

namespace yard::park {
namespace {

/// Above the target's paint.
constexpr float paint_lift_m = 0.02f;
constexpr int dashes_per_line = 9;
constexpr float dash_spacing_m = 0.5f;
constexpr float sensor_range_m = 1.5f;

}  // namespace

MeshHandle trail_of(const Replay& run, const maps::Ground& ground) {
    Modeller model;
    for (std::size_t from = 0, to = 1; to < run.track.size(); ++to) {
        const Vec3 start = run.track[from].position;
        const Vec3 end = run.track[to].position;
        if (glm::distance(start, end) < 0.3f) continue;
        const bool is_reversing = run.track[std::exchange(from, to)].to_local(end).z < 0;
        const float height =
            std::max(ground.height_at(start), ground.height_at(end)) + paint_lift_m * (is_reversing ? 1.5f : 1);
        const Outline line{on_ground(start), on_ground(glm::mix(start, end, 1.06f))};
        // The dark edge shows it on sand and snow.
        model.stripe(palette::matt(palette::charcoal), line, 0.38f).at(0, height - 2 * maps::layer_m, 0);
        model.stripe(palette::lit(is_reversing ? palette::yellow : palette::white, 0.1f), line, 0.26f).at(0, height, 0);
    }
    return model.finish();
}

GuideLines::GuideLines() {
    Modeller model;
    model.patch({.glow = 0.12f, .tinted = true}, rectangle(0.12f, 0.34f));
    dash_ = model.finish();
}

void GuideLines::add_to(Scene& scene, const Course& course, const maps::Ground& ground, Pose car, Motion motion) const {
    const float wheelbase_m = course.drive.wheelbase_m;
    const float turn = turn_rate({.speed_mps = -dash_spacing_m, .steering = motion.steering}, wheelbase_m);
    const Pose half_turn{.rotation = rotation_about(y_axis, turn / 2)};
    const Pose stride = half_turn * Pose{z_axis * -dash_spacing_m} * half_turn;
    Pose axle = car * Pose{z_axis * (wheelbase_m / -2)};
    for (int dash = 0; dash < dashes_per_line; ++dash) {
        const Pose next = axle * stride;
        for (const float side : {-0.5f, 0.5f}) {
            const Vec3 corner(side * course.car_size.x, 0, (wheelbase_m - course.car_size.z) / 2);
            const Vec3 run = next.to_world(corner) - axle.to_world(corner);
            Vec3 middle = axle.to_world(corner) + run / 2.0f;
            middle.y = ground.height_at(middle) + paint_lift_m;
            scene.frame_nodes.push_back({.mesh = dash_,
                                         .pose = {middle, facing(heading_along(run))},
                                         .tint = dash < 2 ? palette::orange : palette::yellow,
                                         .casts_shadow = false});
        }
        axle = next;
    }
}

float ParkingSensor::closeness(const Pose& car, Motion motion) const {
    if (motion.speed_mps > -0.05f) return 0;
    const OrientedRect tail = rect_of(car * Pose{z_axis * (car_size_.z / -2)}, {car_size_.x, 0, 0});
    const OrientedRect beam =
        rect_of(car * Pose{z_axis * ((car_size_.z + sensor_range_m) / -2)}, {car_size_.x, 0, sensor_range_m});
    float gap = sensor_range_m;
    // The cars either side of a bay are close, but not in the way.
    for (const OrientedRect& wall : walls_) {
        if (gap_between(beam, wall) < 0) gap = std::min(gap, gap_between(tail, wall));
    }
    return 1 - std::max(gap, 0.0f) / sensor_range_m;
}

}  // namespace yard::park
