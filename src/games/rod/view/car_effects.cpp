#include "games/rod/view/car_effects.h"

#include <array>
#include <cmath>
#include <utility>

#include "engine/core/angles.h"
#include "engine/core/portable.h"
#include "kits/palette/palette.h"

namespace yard::rod {
namespace {

constexpr float crank_s = 0.95f;
constexpr float min_bump_mps = 1.2f;
constexpr float metres_per_puff = 0.3f;
constexpr float spring_rate = 130;
constexpr float spring_damping = 10;

constexpr std::array<Colour, 3> sand_colours{0xffe8c4, 0xf6d8ac, 0xeccb9c};
constexpr std::array<Colour, 2> smoke_colours{0x4b4b52, 0x77757a};
constexpr std::array confetti_colours{palette::yellow, palette::red, palette::white, palette::teal};

}  // namespace

CarEffects::CarEffects() : dust_({Sprite::Shape::Puff, 0.9f}), confetti_({Sprite::Shape::Card, 0.08f}) {}

void CarEffects::update(const Frame& now, Cues& cues) {
    const Session& session = now.session;
    const float elapsed_s = now.elapsed_s;
    const Car& car = session.garage().car();
    rod_pose_.pose = session.car_pose();
    rod_pose_.steer = car.steer;
    rod_pose_.wheel_roll = car.wheel_roll;
    turn_engine(now, cues);
    switch_lamps(now);
    if (session.impact_mps() > min_bump_mps && seconds_since_bump_ > 0.3f) cues.push_back(Cue::Bump);
    seconds_since_bump_ = session.impact_mps() > min_bump_mps ? 0 : seconds_since_bump_ + elapsed_s;

    lean(car, elapsed_s);
    raise_dust(car, elapsed_s);
    dust_.advance(elapsed_s);
    confetti_.advance(elapsed_s);
    if (!now.reduced_motion) return;
    rod_pose_.lean = {};
    sway_ = sway_rate_ = {};
    confetti_.clear();
}

void CarEffects::turn_engine(const Frame& now, Cues& cues) {
    const Garage& garage = now.session.garage();
    const bool is_open = garage.assembly().is_gate_open();
    if (std::exchange(was_open_, is_open) == !is_open) {
        cues.push_back(is_open ? Cue::Crank : Cue::Stall);
        crank_left_s_ = is_open ? crank_s : 0;
    }
    if (crank_left_s_ > 0 && (crank_left_s_ -= now.elapsed_s) <= 0) {
        sway_rate_.x += 0.8f;
        dust_.emit({rod_pose_.pose.to_world({1.4f, 1.7f, 0.15f}), 9, 3, 1.3f, -1.5f, smoke_colours, 0.4f});
    }
    if (!is_open) return;
    const float rate = is_running() ? 15 + 4 * std::abs(garage.car().speed_mps) : 7;
    rod_pose_.pulley_turn = wrapped(rod_pose_.pulley_turn + rate * now.activity * now.elapsed_s);
}

/// The brake lamps serve as tail lamps after dark. By day the beams are lost in the sunlight.
void CarEffects::switch_lamps(const Frame& now) {
    const std::uint8_t tail = now.darkness > 0 ? std::to_underlying(Lamp::Brake) : 0;
    rod_pose_.lamps = now.session.garage().assembly().is_gate_open() ? std::to_underlying(Lamp::Head) | tail : 0;
    rod_pose_.beam_strength = 1.4f * now.darkness;
}

void CarEffects::lean(const Car& car, float elapsed_s) {
    // Clamped, to keep the explicit spring stable.
    const float seconds = std::min(elapsed_s, 0.04f);
    const float speeding_up = car.speed_mps - std::exchange(last_speed_mps_, car.speed_mps);
    const float cornering = std::clamp(car.steer * car.speed_mps * car.speed_mps * 0.008f, -0.06f, 0.06f);
    sway_rate_.z += std::clamp(speeding_up, -0.6f, 0.6f) * 0.45f;
    sway_rate_ += ((Vec3(-cornering, 0, 0) - sway_) * spring_rate - sway_rate_ * spring_damping) * seconds;
    sway_ += sway_rate_ * seconds;
    if (glm::length(sway_) + glm::length(sway_rate_) < 1e-4f) sway_ = sway_rate_ = {};

    const float shake = crank_left_s_ > 0 ? 0.014f : 0.0022f;
    const float shudder = was_open_.value_or(false) ? shake * portable::sin(rod_pose_.pulley_turn * 4) : 0;
    const Pose about_axles{{0, hotrod::wheel_radius_m + sway_.y, 0},
                           rotation_about(x_axis, sway_.x + shudder) * rotation_about(z_axis, sway_.z)};
    rod_pose_.lean = about_axles * Pose{y_axis * -hotrod::wheel_radius_m};
}

void CarEffects::raise_dust(const Car& car, float elapsed_s) {
    const float speed = std::abs(car.speed_mps);
    metres_since_dust_ += speed * elapsed_s;
    if (metres_since_dust_ < metres_per_puff || speed < 1) return;
    metres_since_dust_ = 0;
    const float haze = std::min(0.07f * speed, 0.3f) * (car.is_on_sand() ? 1.2f : 0.8f);
    for (const assembly::Socket& socket : hotrod::blueprint().sockets) {
        if (!hotrod::is_wheel(socket) || hotrod::steers(socket)) continue;
        const Vec3 behind = socket.position - Vec3(car.speed_mps < 0 ? -0.4f : 0.4f, 0.3f, 0);
        dust_.emit({rod_pose_.pose.to_world(behind), 1, 1.3f, 1.1f, -0.4f, sand_colours, haze});
    }
}

void CarEffects::react(Cue cue) {
    if (cue == Cue::Clunk) sway_rate_.y -= 0.6f;
    if (cue == Cue::Pop) sway_rate_.y += 0.35f;
    if (cue == Cue::Bump) {
        dust_.emit({rod_pose_.pose.to_world({last_speed_mps_ < 0 ? -2.2f : 2.2f, 0.4f, 0}), 8, 4, 0.9f, 0, sand_colours,
                    0.4f});
    }
    if (cue == Cue::Best) confetti_.emit({rod_pose_.pose.to_world({2, 1.5f, 0}), 120, 14, 3, 5, confetti_colours});
}

void CarEffects::add_to(Scene& scene) const {
    dust_.add_to(scene);
    confetti_.add_to(scene);
}

bool CarEffects::is_still() const {
    return crank_left_s_ <= 0 && last_speed_mps_ == 0 && sway_rate_ == Vec3(0) && dust_.is_empty() &&
           confetti_.is_empty();
}

}  // namespace yard::rod
