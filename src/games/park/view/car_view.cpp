#include "games/park/view/car_view.h"

namespace yard::park {
namespace {

constexpr float lean_per_mps2 = 0.0062f;
constexpr float max_push_mps2 = 30;
constexpr float spring_stiffness = 130;
constexpr float spring_damping = 11;
constexpr float settle_rate = 25;

}  // namespace

CarView::CarView(const maps::Asset& vehicle)
    : model_(models::driven_model_of(vehicle)),
      drive_(vehicle.drive.value_or(maps::Drive{})),
      paint_(models::paints_of(vehicle).front()),
      footprint_(on_ground(vehicle.size)) {}

void CarView::set_car_model(ImportedCar imported) {
    const Vec2 room = footprint_ / on_ground(imported.bounds().size());
    imported.scale_by(std::min(room.x, room.y));
    imported_ = std::move(imported);
}

void CarView::reset() {
    is_placed_ = false;
    motion_ = {};
    roll_ = 0;
    lean_ = lean_rate_ = {};
}

void CarView::update(const Pose& pose, const Motion& motion, Input input, const models::Ground& ground,
                     float elapsed_s) {
    if (is_placed_) roll_ += pose.to_local(pose_.position).z / -drive_.wheel_radius_m;
    const float settled = is_placed_ ? ease_share(settle_rate, elapsed_s) : 1;
    for (std::size_t wheel = 0; wheel < wheel_heights_.size(); ++wheel) {
        const float height = ground.height_at(pose.to_world(wheel_foot(wheel))) - pose.position.y;
        wheel_heights_[wheel] = glm::mix(wheel_heights_[wheel], height, settled);
    }
    if (elapsed_s > 0) lean(motion, elapsed_s);
    const bool is_slowing = is_braking(motion, input);
    lamps_ = is_slowing ? std::to_underlying(Lamp::Brake) : 0;
    if (motion.speed_mps < -0.05f || (input.pedal < 0 && !is_slowing)) lamps_ |= std::to_underlying(Lamp::Reverse);
    pose_ = pose;
    motion_ = motion;
    is_placed_ = true;
}

Vec3 CarView::wheel_foot(std::size_t wheel) const {
    return {model_.half_track_m * (wheel % 2 == 0 ? 1 : -1), 0, drive_.wheelbase_m * (wheel < 2 ? 0.5f : -0.5f)};
}

void CarView::lean(const Motion& motion, float elapsed_s) {
    const Vec2 push((motion_.speed_mps - motion.speed_mps) / elapsed_s,
                    motion.speed_mps * turn_rate(motion, drive_.wheelbase_m));
    const Vec2 rest = glm::clamp(push, -max_push_mps2, max_push_mps2) * lean_per_mps2;
    // The spring is stiff, so a long frame takes it in short steps.
    const int steps = static_cast<int>(elapsed_s / step_s) + 1;
    const float seconds = elapsed_s / steps;
    for (int step = 0; step < steps; ++step) {
        lean_rate_ += ((rest - lean_) * spring_stiffness - lean_rate_ * spring_damping) * seconds;
        lean_ += lean_rate_ * seconds;
    }
}

Quat CarView::wheel_turn(std::size_t wheel) const {
    return rotation_about(y_axis, wheel < 2 ? -motion_.steering : 0) * rotation_about(x_axis, roll_);
}

void CarView::add_imported(Scene& scene, const ImportedCar& imported, const Pose& body) const {
    const Vec3 centring = z_axis * -imported.bounds().centre().z;
    imported.add_body(scene.frame_nodes, body * Pose{centring}, lamps_);
    for (std::size_t wheel = 0; wheel < wheel_heights_.size(); ++wheel) {
        const Vec3 hub = centring + imported.hub(wheel) + y_axis * wheel_heights_[wheel];
        imported.add_wheel(scene.frame_nodes, wheel, pose_ * Pose{hub, wheel_turn(wheel)});
    }
}

void CarView::add_to(Scene& scene) const {
    const auto& [front_left, front_right, rear_left, rear_right] = wheel_heights_;
    const float pitch = (rear_left + rear_right - front_left - front_right) / (2 * drive_.wheelbase_m) + lean_.x;
    const float bank = (front_left + rear_left - front_right - rear_right) / (4 * model_.half_track_m) + lean_.y;
    const Vec3 hub = y_axis * drive_.wheel_radius_m;
    const Pose sprung{hub + y_axis * (front_left + front_right + rear_left + rear_right) / 4.0f,
                      rotation_about(x_axis, pitch) * rotation_about(z_axis, bank)};
    const Pose body = pose_ * sprung * Pose{-hub};
    if (imported_) return add_imported(scene, *imported_, body);
    scene.frame_nodes.push_back({.mesh = model_.body, .pose = body, .tint = paint_, .lamps = lamps_});

    for (std::size_t wheel = 0; wheel < wheel_heights_.size(); ++wheel) {
        const Quat facing_out = rotation_about(y_axis, wheel % 2 == 0 ? 0 : pi);
        const Pose mount{wheel_foot(wheel) + hub + y_axis * wheel_heights_[wheel], wheel_turn(wheel) * facing_out};
        scene.frame_nodes.push_back({.mesh = model_.wheel, .pose = pose_ * mount, .tint = paint_});
    }
}

}  // namespace yard::park
