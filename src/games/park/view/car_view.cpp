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

void CarView::update(const Pose& pose, const Motion& motion, Input input, const maps::Ground& ground, float elapsed_s) {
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

void CarView::add_imported(Scene& scene, const ImportedCar& imported, const Pose& body, std::uint8_t lamps) const {
    const Vec3 centring = z_axis * -imported.bounds().centre().z;
    imported.add_body(scene.frame_nodes, body * Pose{centring}, lamps);
    for (std::size_t wheel = 0; wheel < wheel_heights_.size(); ++wheel) {
        const Vec3 hub = centring + imported.hub(wheel) + y_axis * wheel_heights_[wheel];
        imported.add_wheel(scene.frame_nodes, wheel, pose_ * Pose{hub, wheel_turn(wheel)});
    }
}

void CarView::add_lights(Scene& scene, float headlight_strength) const {
    // By day they would hardly show, and a scene with no light at all has much quicker shaders.
    if (headlight_strength <= 0) return;
    const auto add = [&](const Light& light) { scene.frame_lights.push_back(light.placed(pose_)); };
    const float end_z = footprint_.y / 2;
    const bool is_slowing = (lamps_ & std::to_underlying(Lamp::Brake)) != 0;
    add({{0, 0.9f, -end_z - 0.6f}, 0xff2010, (is_slowing ? 2.5f : 0) + headlight_strength, 3.5f});
    if (is_in_reverse()) add({{0, 1.3f, -end_z}, 0xf0f4ff, 5 * headlight_strength, 9, {0, -0.4f, -1}, 60});
    for (const float side : {-0.33f, 0.33f}) {
        if (imported_) break;  // Its model has headlights of its own.
        add({{side * footprint_.x, 1.2f, end_z - 0.4f},
             0xffdc9c,
             8 * headlight_strength,
             18,
             {0.2f * side, 0.02f, 1},
             40});
    }
    // No lamp gives this light. It keeps the car the brightest thing in the street.
    constexpr Vec3 toward_light{2, 5, 2.6f};
    scene.frame_lights.push_back({pose_.position + y_axis + toward_light, 0xfff0e0,
                                  0.7f + 2.4f * headlight_strength * headlight_strength, 12, -toward_light, 33});
}

void CarView::add_to(Scene& scene, float headlight_strength) const {
    const auto& [front_left, front_right, rear_left, rear_right] = wheel_heights_;
    const float pitch = (rear_left + rear_right - front_left - front_right) / (2 * drive_.wheelbase_m) + lean_.x;
    const float bank = (front_left + rear_left - front_right - rear_right) / (4 * model_.half_track_m) + lean_.y;
    const Vec3 hub = y_axis * drive_.wheel_radius_m;
    const Pose sprung{hub + y_axis * (front_left + front_right + rear_left + rear_right) / 4.0f,
                      rotation_about(x_axis, pitch) * rotation_about(z_axis, bank)};
    const Pose body = pose_ * sprung * Pose{-hub};
    const std::uint8_t lamps = lamps_ | (headlight_strength > 0 ? std::to_underlying(Lamp::Head) : 0);
    const std::size_t first = scene.frame_nodes.size();
    imported_ ? add_imported(scene, *imported_, body, lamps) : add_own(scene, body, lamps);
    for (Node& part : std::span(scene.frame_nodes).subspan(first)) part.weathering = 0;

    add_lights(scene, headlight_strength);
    scene.decals.push_back({.centre = pose_.position + y_axis * (std::ranges::max(wheel_heights_) + 0.02f),
                            .across = pose_.rotation * x_axis * (0.72f * footprint_.x),
                            .along = pose_.rotation * z_axis * (0.64f * footprint_.y),
                            .colour = 0x20243c,
                            .opacity = 0.8f,
                            .shape = Sprite::Shape::Patch});
}

void CarView::add_own(Scene& scene, const Pose& body, std::uint8_t lamps) const {
    const Vec3 hub = y_axis * drive_.wheel_radius_m;
    scene.frame_nodes.push_back({.mesh = model_.body, .pose = body, .tint = paint_, .lamps = lamps});
    for (std::size_t wheel = 0; wheel < wheel_heights_.size(); ++wheel) {
        const Quat facing_out = rotation_about(y_axis, wheel % 2 == 0 ? 0 : pi);
        const Pose mount{wheel_foot(wheel) + hub + y_axis * wheel_heights_[wheel], wheel_turn(wheel) * facing_out};
        scene.frame_nodes.push_back({.mesh = model_.wheel, .pose = pose_ * mount, .tint = paint_});
    }
}

}  // namespace yard::park
