#include "games/rc/view/car_view.h"

#include <utility>

#include "engine/core/angles.h"
#include "engine/geometry/modeller.h"

namespace yard::rc {
namespace {

using namespace chassis;

constexpr float full_lock = radians(28);
constexpr float fastest_shown_roll = 38;  ///< Radians a second. Any faster, and the spokes would seem to stand still.
constexpr float aerial_stiffness = 260;
constexpr float aerial_damping = 7;
constexpr float longest_sway_step_s = 1.0f / 30;

float revs_wanted(const Car& car) {
    const float pedal = car.actuators().pedal;
    if (pedal == 0 || (car.can_drive() && pedal * car.forward_mps() < -0.2f)) return 0;
    const float revs =
        car.can_drive() ? 0.25f + 0.75f * std::abs(car.forward_mps()) / top_speed_mps : 1.3f * std::abs(pedal);
    return pedal < 0 ? 0.7f * revs : revs;
}

std::uint8_t lamps_of(const Car& car) {
    const Actuators& actuators = car.actuators();
    const bool is_braking = actuators.handbrake || actuators.pedal * car.forward_mps() < -0.2f;
    const bool is_reversing = actuators.pedal < 0 && !is_braking;
    return std::to_underlying(Lamp::Head) + (is_braking ? std::to_underlying(Lamp::Brake) : 0) +
           (is_reversing ? std::to_underlying(Lamp::Reverse) : 0);
}

Quat turn_of(std::size_t wheel, const CarAnimation& animation) {
    return facing(is_front(wheel) ? -animation.steering * full_lock : 0) *
           rotation_about(x_axis, animation.axle_rolls[is_front(wheel) ? 0 : 1]);
}

void add_aerial(std::vector<Node>& nodes, const CarModel& model, const Pose& pose, const CarAnimation& animation,
                Colour colour) {
    const Quat lean =
        rotation_about(x_axis, animation.aerial_lean.z) * rotation_about(z_axis, -animation.aerial_lean.x);
    nodes.push_back(
        {.mesh = model.aerial, .pose = pose * Pose{model.aerial_foot, lean}, .tint = colour, .casts_shadow = false});
}

}  // namespace

void CarAnimation::follow(const Car& car, float elapsed_s) {
    if (elapsed_s <= 0) return;
    for (std::size_t wheel = 0; wheel < drops_m.size(); ++wheel) {
        const float room_m = std::clamp(car.wheels()[wheel].drop_m.value_or(travel_m), 0.0f, travel_m);
        drops_m[wheel] = std::min(room_m, drops_m[wheel] + 0.6f * elapsed_s);
    }
    const float wanted = revs_wanted(car);
    revs += (wanted - revs) * ease_share(wanted > revs ? 7 : 2.5f, elapsed_s);
    const std::array<float, 2> tread_mps{
        car.can_drive() ? car.forward_mps() : std::copysign(revs * top_speed_mps, car.actuators().pedal),
        car.actuators().handbrake ? 0 : car.forward_mps()};
    for (std::size_t axle = 0; axle < axle_rolls.size(); ++axle) {
        axle_rolls[axle] =
            wrapped(axle_rolls[axle] +
                    std::clamp(tread_mps[axle] / wheel_radius_m, -fastest_shown_roll, fastest_shown_roll) * elapsed_s);
    }
    steering = car.actuators().steering;
    lamps = lamps_of(car);

    const Quat to_car = glm::conjugate(car.pose().rotation);
    const Vec3 jerk = to_car * (car.velocity().linear - std::exchange(last_velocity, car.velocity().linear));
    const Vec3 blown = to_car * car.velocity().linear * -0.025f;
    const float sway_s = std::min(elapsed_s, longest_sway_step_s);
    aerial_swing += ((blown - aerial_lean) * aerial_stiffness - aerial_swing * aerial_damping) * sway_s - jerk * 3.0f;
    aerial_lean = glm::clamp(aerial_lean + aerial_swing * sway_s, -0.7f, 0.7f);
}

const CarModel& CarView::buggy() {
    static const CarModel model = model_of_car();
    return model;
}

std::span<Node> CarView::add_car(std::vector<Node>& nodes, const CarModel& model, const Pose& pose,
                                 const CarAnimation& animation, Colour colour, std::uint8_t own_view) {
    const std::size_t first = nodes.size();
    const auto add = [&](const CarModel::Piece& piece, const Pose& place) {
        Node node{.mesh = piece.main, .pose = place, .tint = colour, .lamps = animation.lamps, .casts_shadow = false};
        nodes.push_back(node);
        node.mesh = piece.small_parts;
        node.viewers = own_view;
        nodes.push_back(node);
        node.viewers = ~own_view;
        node.least_quality = Quality::Medium;
        nodes.push_back(node);
    };
    add(model.body, pose);
    add_aerial(nodes, model, pose, animation, colour);
    for (std::size_t wheel = 0; wheel < mounts.size(); ++wheel) {
        add(model.wheels[is_front(wheel) ? 0 : 1],
            pose * Pose{mounts[wheel] - y_axis * animation.drops_m[wheel],
                        turn_of(wheel, animation) * facing(mounts[wheel].x > 0 ? 0 : pi)});
    }
    // No view shows it, and a probe leaves out what moves, so only the sun sees it.
    nodes.push_back({.mesh = model.caster, .pose = pose, .viewers = viewers::probe});
    return std::span(nodes).subspan(first);
}

void CarView::add_imported(std::vector<Node>& nodes, const ImportedCar& imported, const Pose& pose,
                           const CarAnimation& animation, Colour colour) {
    // A full-size car has no room for so much travel, so its body rides higher.
    constexpr float lift_m = 0.015f;
    const Pose ground = pose * Pose{y_axis * -ride_height_m};
    imported.add_body(nodes, ground * Pose{y_axis * lift_m}, animation.lamps);
    add_aerial(nodes, buggy(), pose, animation, colour);
    for (std::size_t wheel = 0; wheel < mounts.size(); ++wheel) {
        const Vec3 hub = imported.hub(wheel) + y_axis * (CarAnimation::rest_drop_m - animation.drops_m[wheel]);
        imported.add_wheel(nodes, wheel, ground * Pose{hub, turn_of(wheel, animation)});
    }
}

void CarView::add_shadow(Scene& scene, Vec3 ground, Vec3 normal, const Pose& pose) {
    const Quat tilt = glm::normalize(Quat(1 + normal.y, glm::cross(y_axis, normal)));
    const Quat turn = tilt * facing(heading_along(pose.rotation * z_axis));
    const float size = 1 + 0.12f * (pose.position.y - ground.y);
    scene.decals.push_back({ground + normal * 0.014f, turn * x_axis * (0.22f * size), turn * z_axis * (0.33f * size),
                            0x140a28, 0.8f, 0, Sprite::Shape::Patch});
}

void CarView::add_lights(Scene& scene, const Pose& pose, const CarAnimation& animation, float beam_strength) {
    // The beam starts above and behind the lamps, or it would only graze the floor, and be a dot on a near wall.
    const Light beam{{0, 0.26f, -0.08f}, 0xd8e8ff, beam_strength, 6, {0, -0.2f, 1}, 36};
    // It keeps the car clear of the dark, and shows its paint in its true colour.
    constexpr Light fill{{0, 0.42f, -0.34f}, 0xf4f4ff, 0.8f, 0.75f, {0, -1, 0.75f}, 40};
    Light tail{{0, 0.06f, -0.22f}, 0xff2412, 0.7f, 0.7f, {0, -0.7f, -1}, 65};
    if ((animation.lamps & std::to_underlying(Lamp::Brake)) != 0) tail.strength = 6;
    if ((animation.lamps & std::to_underlying(Lamp::Reverse)) != 0)
        tail = {tail.position, 0xffffff, 3, 1.2f, tail.direction, 65};
    for (const Light& light : {beam, fill, tail}) scene.frame_lights.push_back(light.placed(pose));
}

}  // namespace yard::rc
