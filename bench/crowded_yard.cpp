#include "crowded_yard.h"

#include <array>

#include "engine/core/random.h"

namespace yard::bench {
namespace {

using Box = CrowdedYard::Box;
using Kind = CrowdedYard::Kind;

constexpr float side_m = 200;

std::vector<Box> one_yard() {
    Random random(1);
    std::vector<Box> boxes{{Kind::Fixed, {side_m, 1, side_m}, {0, -0.5f, 0}}};
    const auto scatter = [&](int count, Box box, float min_radius, float max_radius) {
        for (; count > 0; --count) {
            box.heading = random.between(0, 2 * pi);
            box.place =
                rotation_about(y_axis, box.heading) * Vec3(random.between(min_radius, max_radius), box.place.y, 0);
            boxes.push_back(box);
        }
    };
    scatter(999, {Kind::Fixed, Vec3(1), y_axis * 0.5f}, 22, 70);
    scatter(200, {.kind = Kind::Loose, .size = Vec3(0.8f), .place = y_axis, .mass_kg = 16}, 4, 20);
    for (const float x : {-6, -10, -14, -18}) boxes.push_back({Kind::Car, {2.4f, 2, 4.2f}, {x, 1.05f, 0}, 0, 1000});
    return boxes;
}

}  // namespace

std::vector<Box> CrowdedYard::plan(int yards) {
    std::vector<Box> boxes;
    for (int yard = 0; yard < yards; ++yard) {
        for (Box box : one_yard()) {
            box.centre = Vec3(glm::ivec3(yard % 4, 0, yard / 4)) * side_m;
            box.place += box.centre;
            boxes.push_back(box);
        }
    }
    return boxes;
}

CrowdedYard::CrowdedYard(int yards) {
    for (const auto& [kind, size, place, heading, mass_kg, centre] : plan(yards)) {
        const Pose pose{place, rotation_about(y_axis, heading)};
        if (kind == Kind::Fixed) {
            world_.add(physics::FixedDef{.size = size, .pose = pose});
            continue;
        }
        const physics::BodyId body = world_.add({.parts = std::array{physics::Part{size}},
                                                 .pose = pose,
                                                 .mass_kg = mass_kg,
                                                 .is_driven = kind == Kind::Car});
        if (kind == Kind::Car) cars_and_centres_.emplace_back(body, centre);
    }
}

std::uint64_t CrowdedYard::run() {
    for (int step = 0; step < steps_per_run; ++step) {
        for (const auto& [car, centre] : cars_and_centres_) {
            const Pose pose = world_.pose(car);
            world_.set_velocity(
                car, {pose.rotation * z_axis * speed_mps, y_axis * speed_mps / glm::distance(pose.position, centre)});
        }
        world_.step(1.0f / 120);
    }
    return world_.state_hash();
}

}  // namespace yard::bench
