#include "crowded_yard.h"

#include <array>

#include "core/random.h"

namespace yard::bench {

CrowdedYard::CrowdedYard() {
    Random random(1);
    const auto somewhere = [&](float min_radius, float max_radius, float y) {
        const Quat turn = rotation_about(y_axis, random.between(0, 2 * pi));
        return Pose{turn * Vec3(random.between(min_radius, max_radius), y, 0), turn};
    };
    world_.add(physics::FixedDef{.size = {200, 1, 200}, .pose = {{0, -0.5f, 0}}});
    for (int box = 1; box < 1000; ++box)
        world_.add(physics::FixedDef{.size = Vec3(1), .pose = somewhere(22, 70, 0.5f)});
    for (int box = 0; box < 200; ++box) {
        world_.add({.parts = std::array{physics::Part{Vec3(0.8f)}}, .pose = somewhere(4, 20, 1), .mass_kg = 16});
    }
    for (int car = 0; car < 4; ++car) {
        cars_.push_back(world_.add({.parts = std::array{physics::Part{{2.4f, 2, 4.2f}}},
                                    .pose = {{-6 - 4 * car, 1.05f, 0}},
                                    .mass_kg = 1000,
                                    .is_driven = true}));
    }
}

std::uint64_t CrowdedYard::run() {
    constexpr float speed_mps = 6;
    for (int step = 0; step < steps_per_run; ++step) {
        for (const physics::BodyId car : cars_) {
            const Pose pose = world_.pose(car);
            world_.set_velocity(car,
                                {pose.rotation * z_axis * speed_mps, y_axis * speed_mps / glm::length(pose.position)});
        }
        world_.step(1.0f / 120);
    }
    return world_.state_hash();
}

}  // namespace yard::bench
