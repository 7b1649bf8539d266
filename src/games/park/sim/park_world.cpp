#include "games/park/sim/park_world.h"

#include <array>
#include <utility>

namespace yard::park {
namespace {

constexpr float car_mass_kg = 1000;
constexpr physics::ContactMaterial car_material{.friction = 0.3f};
constexpr physics::ContactMaterial object_material{.friction = 0.65f, .restitution = 0.04f};
constexpr physics::ContactMaterial masonry_material{.friction = 0.8f};

/// Touching the same object is a new collision only after this long apart.
constexpr int steps_apart = 3 * steps_per_second / 10;

constexpr int cars = 1;
constexpr int loose_props = 2;
constexpr int scenery = 4;

bool is_tapered(const maps::Asset& asset) { return asset.top_share < 1; }

float centre_of_mass_height(const maps::Asset& asset) { return asset.size.y * (is_tapered(asset) ? 0.42 : 0.5); }

/// A cone is a foot of its full width and a thin post, so that it lies on its side as a cone does.
std::vector<physics::Part> parts_of(const maps::Asset& asset) {
    const Vec3 size(asset.size);
    if (!is_tapered(asset)) return {{size}};
    const auto standing = [&](Vec3 part) {
        return physics::Part{part, {0, part.y / 2 - centre_of_mass_height(asset), 0}};
    };
    return {standing({size.x, 0.12f, size.z}), standing(size * Vec3(asset.top_share, 1, asset.top_share))};
}

/// A flat bumper would sweep a prop along upright, to be hit again and again. A real one is rounded: it bowls the
/// prop over and throws it toward the nearer side.
physics::Velocity knock(const maps::Prop& prop, Vec3 from_car, Vec3 away, float speed_mps) {
    const Vec3 across = glm::cross(y_axis, away);
    const Vec3 aside = glm::dot(from_car, across) < 0 ? -across : across;
    const float force = speed_mps * std::min(1.0f, 10 / prop.mass_kg);
    return {(away * 0.2f + aside * 0.6f + y_axis * 0.3f) * force,
            glm::cross(y_axis, away + aside) * 4.0f * std::min(force, 1.0f)};
}

}  // namespace

ParkWorld::ParkWorld(const Course& course) : course_(&course) {
    const maps::Layout& layout = course.layout;
    add_floors();
    for (std::size_t index = 0; index < layout.obstacles.size(); ++index) add_obstacle(index);
    for (std::size_t index = 0; index < layout.props.size(); ++index) add_prop(index);
    add_car();
    last_touched_.resize(layout.obstacles.size() + layout.props.size(), -steps_apart);
}

void ParkWorld::add_floors() {
    for (const maps::Box& floor : course_->layout.floors) {
        const bool is_in_the_way = course_->height_shared_with_car(floor) >= min_wall_height_m;
        world_.add(
            {floor.size, floor.pose, masonry_material, {scenery, is_in_the_way ? loose_props | cars : loose_props}});
        object_of_body_.emplace_back();
    }
}

void ParkWorld::add_obstacle(std::size_t index) {
    const maps::Obstacle& obstacle = course_->layout.obstacles[index];
    const physics::ContactMaterial material =
        obstacle.kind == maps::Obstacle::Kind::Object ? object_material : masonry_material;
    const auto add = [&](Vec3 size, const Pose& pose, int meets) {
        world_.add({size, pose, material, {scenery, meets}});
        object_of_body_.emplace_back(index);
    };
    for (const maps::Box& box : obstacle.boxes) {
        const float shared = course_->height_shared_with_car(box);
        add(box.size, box.pose, shared >= min_wall_height_m ? loose_props | cars : loose_props);
        // A low obstacle gets a taller collider for the car, so that it pushes sideways and not up.
        if (shared >= min_obstacle_height_m && shared < min_wall_height_m) add(box.size + y_axis, box.pose, cars);
    }
}

void ParkWorld::add_prop(std::size_t index) {
    const maps::Prop& prop = course_->layout.props[index];
    props_.push_back(world_.add({.parts = parts_of(*prop.asset),
                                 .pose = prop.pose * Pose{y_axis * centre_of_mass_height(*prop.asset)},
                                 .mass_kg = prop.mass_kg,
                                 .material = object_material,
                                 .filter = {.groups = loose_props},
                                 .linear_damping = 0.12f,
                                 .angular_damping = 0.3f,
                                 .starts_asleep = prop.is_resting}));
    object_of_body_.emplace_back(course_->layout.obstacles.size() + index);
}

void ParkWorld::add_car() {
    const maps::Map& map = course_->map;
    car_ = world_.add({.parts = std::array{physics::Part{course_->car_size}},
                       .pose = map.spawn_footprint().pose_at(map.spawn_position.y + course_->car_size.y / 2),
                       .mass_kg = car_mass_kg,
                       .material = car_material,
                       .filter = {.groups = cars},
                       .is_driven = true});
}

std::span<const Collision> ParkWorld::step(Input input) {
    ++step_;
    find_collisions(move_car(input));
    return collisions_;
}

physics::Velocity ParkWorld::move_car(Input input) {
    // The body moves about its centre, but the car turns about its rear axle, half a wheelbase behind.
    const float half_wheelbase = course_->drive.wheelbase_m / 2;
    const Quat facing = world_.pose(car_).rotation;
    motion_ = next_motion(motion_, input);
    const float turning = turn_rate(motion_, course_->drive.wheelbase_m);
    const physics::Velocity wanted{facing * Vec3(motion_.slip_mps + turning * half_wheelbase, 0, motion_.speed_mps),
                                   y_axis * turning};
    world_.set_velocity(car_, wanted);
    world_.step(step_s);

    // Read the velocity back only after a contact, since the round trip adds rounding error.
    if (const physics::Velocity allowed = world_.velocity(car_); allowed != wanted) {
        const Vec3 local = glm::conjugate(facing) * allowed.linear;
        motion_.speed_mps = local.z;
        motion_.slip_mps = local.x - allowed.angular.y * half_wheelbase;
        motion_.spin += allowed.angular.y - turn_rate(motion_, course_->drive.wheelbase_m);
    }
    return wanted;
}

void ParkWorld::find_collisions(const physics::Velocity& car) {
    const maps::Layout& layout = course_->layout;
    collisions_.clear();
    for (const physics::Contact& contact : world_.contacts(car_)) {
        const std::optional<std::size_t> object = object_of_body_[std::to_underlying(contact.other)];
        if (!object || step_ - std::exchange(last_touched_[*object], step_) <= steps_apart) continue;

        const Vec3 swing = glm::cross(car.angular, contact.point - car_pose().position);
        const float speed_mps = std::max(0.0f, -glm::dot(car.linear + swing, contact.normal));
        if (*object < layout.obstacles.size()) {
            collisions_.push_back({*object, layout.obstacles[*object].impact, contact.point, speed_mps});
            continue;
        }
        const maps::Prop& prop = layout.props[*object - layout.obstacles.size()];
        collisions_.push_back({*object, prop.asset->impact, contact.point, speed_mps});
        const Vec3 from_car = world_.pose(contact.other).position - car_pose().position;
        const physics::Velocity pushed = world_.velocity(contact.other);
        const physics::Velocity extra = knock(prop, from_car, -contact.normal, speed_mps);
        world_.set_velocity(contact.other, {pushed.linear + extra.linear, pushed.angular + extra.angular});
    }
}

Pose ParkWorld::car_pose() const { return world_.pose(car_) * Pose{y_axis * (course_->car_size.y / -2)}; }

Pose ParkWorld::prop_pose(std::size_t prop) const {
    return world_.pose(props_[prop]) * Pose{y_axis * -centre_of_mass_height(*course_->layout.props[prop].asset)};
}

}  // namespace yard::park
