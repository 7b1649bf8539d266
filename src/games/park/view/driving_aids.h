// driving_aids.h: lines on the ground that show where a car will go or has gone, and a parking sensor.
#pragma once

#include "engine/play/replay.h"
#include "engine/scene/scene.h"
#include "games/park/sim/clearance_grid.h"
#include "games/park/sim/handling.h"
#include "kits/town/maps/ground.h"

namespace yard::park {

/// The path of a run: white going forward and gold in reverse.
[[nodiscard]] MeshHandle trail_of(const Replay& run, const maps::Ground& ground);

class GuideLines {
public:
    GuideLines();

    /// Appends dashes along the way that the rear corners will go if the car reverses with its wheel held still.
    void add_to(Scene& scene, const Course& course, const maps::Ground& ground, Pose car, Motion motion) const;

private:
    MeshHandle dash_;
};

class ParkingSensor {
public:
    explicit ParkingSensor(const Course& course) : car_size_(course.car_size), walls_(walls_of(course)) {}

    /// While the car reverses: from 0 with nothing fixed near its tail, to 1 on touching it.
    [[nodiscard]] float closeness(const Pose& car, Motion motion) const;

private:
    Vec3 car_size_;
    std::vector<OrientedRect> walls_;
};

}  // namespace yard::park
