// test_rod.h: names for the rod's parts, and a driver that laps the yard.
#pragma once

#include "games/rod/sim/layout.h"
#include "games/rod/sim/session.h"

namespace yard::rod {

inline constexpr PartId engine = 0, battery = 1, front_right_wheel = 2, loose_wheel = 5, loose_seat = 6, pipes = 8;
inline constexpr Input forward{.pedal = 127}, backward{.pedal = -127};
inline constexpr std::string_view stock_code = "1-12333304-3f7f86-055";

inline Garage garage_of(std::string_view code = stock_code) { return Garage(hotrod::build_from(code).value()); }

inline Pointer on_part(PartId part) { return {{{0, 5, -8}, z_axis}, part}; }
inline Pointer down_at(Vec2 place) { return {{at_height(place, 9), -y_axis}, std::nullopt, false, true}; }

inline void hold(Garage& garage, Input input, int seconds) {
    for (int step = 0; step < seconds * steps_per_second; ++step) garage.step(input);
}

/// Follows the track's middle line, and brakes when it cannot turn tightly enough.
inline Input follow_track(const Garage& garage) {
    const Car& car = garage.car();
    const Outline& line = track();
    std::size_t at =
        std::ranges::min_element(line, {}, [&](Vec2 point) { return glm::distance(point, car.place); }) - line.begin();
    while (glm::distance(line[at], car.place) < 3 + 0.55f * car.speed_mps) at = (at + 1) % line.size();
    const Vec3 aim = car.pose().to_local(at_height(line[at], 0));
    const float curvature = 2 * aim.z / glm::dot(aim, aim);
    const Handling handling(garage.build().tuning());
    const bool is_too_fast = std::abs(curvature) * car.speed_mps * car.speed_mps > handling.grip_mps2;
    return Input::from_shares(is_too_fast ? -1 : 1, curvature * handling.turning_radius_m());
}

/// Returns how long it took, or a very long time.
inline float drive_a_lap(Session& session) {
    session.start_lap();
    for (int step = 0; session.lap() && step < 200 * steps_per_second; ++step)
        session.advance(step_s, follow_track(session.garage()));
    return session.result().transform([](const LapResult& result) { return result.seconds; }).value_or(1e6f);
}

}  // namespace yard::rod
