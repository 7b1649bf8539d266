#include "games/rod/sim/car.h"

#include <array>
#include <cmath>

#include "engine/core/angles.h"
#include "games/rod/sim/layout.h"

namespace yard::rod {
namespace {

constexpr float max_steer = 0.5f;
constexpr float steer_rate = max_steer / 0.2f;
constexpr float max_reverse_mps = 3.5f;
/// The speed limit as a multiple of the top speed: 6.5 over 4.55 with the starting parts.
constexpr float speed_headroom = 1.43f;
/// Drag alone would never quite stop it.
constexpr float rest_speed_mps = 0.03f;

// The car's collider is a row of circles.
constexpr std::array circle_offsets_m{-1.25f, -0.625f, 0.0f, 0.625f, 1.25f};
constexpr float circle_radius_m = 1.1f;
/// The turn for each metre that an end is pushed sideways, which swings it along what it has hit.
constexpr float deflection_per_m = 0.55f;
/// Steering turns the car even with its nose against a wall, so that it cannot get stuck.
constexpr float scrub_rate = 2.4f;

/// Moves the car out of the scenery, and returns the displacement.
Vec2 push_clear(Car& car) {
    const Vec2 before = car.place;
    // Twice, because the way out of one thing may lead into the next.
    for (int pass = 0; pass < 2; ++pass) {
        const Vec2 onward = car.onward();
        for (const float offset : circle_offsets_m) {
            const Vec2 push = escape_from_fixtures(car.place + onward * offset, circle_radius_m);
            car.place += push;
            car.heading += (push.x * onward.y - push.y * onward.x) * offset * deflection_per_m;
        }
    }
    if (const float out = glm::length(car.place); out > driving_radius_m) {
        const Vec2 push = car.place * (driving_radius_m / out - 1);
        const Vec2 leading = car.onward() * (car.speed_mps < 0 ? -1.0f : 1.0f);
        car.place += push;
        car.heading += (push.x * leading.y - push.y * leading.x) * deflection_per_m;
    }
    return car.place - before;
}

}  // namespace

Handling::Handling(const hotrod::Tuning& tuning, bool is_on_sand)
    : forward_mps2(5 * tuning.thrust),
      reverse_mps2(4 * tuning.thrust),
      drag_per_s(1.1f * tuning.drag * (is_on_sand ? tuning.sand_drag : 1)),
      grip_mps2(4.3f * tuning.grip * (is_on_sand ? tuning.sand_grip : 1)),
      turn_gain(0.4f * tuning.turn),
      bump_loss(tuning.bump_loss) {}

float Handling::turning_radius_m() const { return 1 / (max_steer * turn_gain); }

Vec2 Car::onward() const { return {portable::cos(heading), -portable::sin(heading)}; }
Pose Car::pose() const { return {at_height(place, 0), rotation_about(y_axis, heading)}; }
bool Car::is_on_sand() const { return distance_to_track(place) > track_width_m / 2; }

Vec2 Car::escape_from_body(Vec2 centre, float radius) const {
    const Vec2 way = onward();
    const float along = std::clamp(glm::dot(centre - place, way), circle_offsets_m.front(), circle_offsets_m.back());
    const Vec2 apart = centre - place - way * along;
    const float gap = glm::length(apart);
    const float depth = circle_radius_m + radius - gap;
    if (depth <= 0) return {};
    return (gap > 0 ? apart / gap : Vec2(-way.y, way.x)) * depth;
}

float Car::step(Input input, const hotrod::Tuning& tuning) {
    const Handling handling(tuning, is_on_sand());
    const float pedal = input.pedal_share();
    const float thrust = pedal * (pedal > 0 ? handling.forward_mps2 : handling.reverse_mps2);
    speed_mps += (thrust - handling.drag_per_s * speed_mps) * step_s;
    speed_mps = std::clamp(speed_mps, -max_reverse_mps, Handling(tuning).top_speed_mps() * speed_headroom);
    if (input.pedal == 0 && std::abs(speed_mps) < rest_speed_mps) speed_mps = 0;
    steer = move_toward(steer, input.steer_share() * max_steer, steer_rate * step_s);
    if (speed_mps == 0) return 0;

    // Grip limits the turn rate. The starting parts are too slow to reach the limit.
    const float max_turn_rate = handling.grip_mps2 / std::abs(speed_mps);
    const float turn_rate = std::clamp(steer * speed_mps * handling.turn_gain, -max_turn_rate, max_turn_rate);
    heading = wrapped(heading - turn_rate * step_s);
    place += onward() * speed_mps * step_s;
    wheel_roll = wrapped(wheel_roll + speed_mps * step_s / hotrod::wheel_radius_m);

    const Vec2 push = push_clear(*this);
    if (push == Vec2(0)) return 0;
    // A glancing blow costs little. The loss is spread over some steps, in which the car is swung clear.
    const float head_on = std::max(glm::dot(glm::normalize(push), onward()) * (speed_mps > 0 ? -1 : 1), 0.0f);
    const float impact_mps = std::abs(speed_mps) * head_on;
    speed_mps *= 1 - 0.12f * head_on * head_on * handling.bump_loss;
    heading -= steer * pedal * scrub_rate * head_on * step_s;
    return impact_mps;
}

}  // namespace yard::rod
