#include "games/rc/sim/recovery.h"

#include <utility>

#include "engine/core/angles.h"

namespace yard::rc {
namespace {

constexpr float fallen_below_m = 0.1f;
constexpr float drop_after_fall_m = 0.3f;
constexpr float stranded_below_mps = 0.2f;
constexpr int steps_until_righted = 4 * steps_per_second;
constexpr float asked_below_mps = 1;
constexpr float lift_m = 0.2f;
constexpr float safe_places_apart_m = 6;
constexpr float same_trap_m = 1;

/// Level, with its heading kept. A car that stands on its nose or tail would fall the way that its roof faces.
Quat righted(const Car& car) {
    const Vec3 nose = car.pose().rotation * z_axis;
    return facing(heading_along(std::abs(nose.y) < 0.9f ? nose : car.up() * -nose.y));
}

}  // namespace

bool Recovery::update(Car& car, const VenueWorld& world, bool is_asked) {
    const bool is_pressed = is_asked && !was_asked_;
    was_asked_ = is_asked;
    const bool is_helpless = !car.can_drive() || car.up().y < 0.5f;
    steps_stranded_ = is_helpless && car.speed_mps() < stranded_below_mps ? steps_stranded_ + 1 : 0;
    if (last_righted_at_ && glm::distance(*last_righted_at_, car.pose().position) > same_trap_m)
        last_righted_at_.reset();

    if (car.pose().position.y < world.venue().floor_m - fallen_below_m) {
        car.place(after_fall(car, world));
    } else if (steps_stranded_ >= steps_until_righted || (is_pressed && car.speed_mps() < asked_below_mps)) {
        car.place(after_stranding(car, world));
    } else {
        remember_safe_place(car, world);
        return false;
    }
    steps_stranded_ = 0;
    return true;
}

void Recovery::remember_safe_place(const Car& car, const VenueWorld& world) {
    if (car.wheels_on_ground() < 4 || car.up().y < 0.98f) return;
    if (glm::distance(car.pose().position, safe_[1].position) < safe_places_apart_m) return;
    if (world.ground_under(car.pose().position, 2 * chassis::ride_height_m)) {
        safe_ = {safe_[1], {car.pose().position, righted(car)}};
    }
}

Pose Recovery::after_fall(const Car& car, const VenueWorld& world) const {
    const Venue& venue = world.venue();
    const Vec3 overhead = at_height(on_ground(car.pose().position), venue.floor_m + venue.headroom_m);
    const auto surface = world.ground_under(overhead, venue.headroom_m + fallen_below_m);
    const Pose spot = surface ? Pose{overhead - y_axis * surface->distance_m, righted(car)} : safe_[0];
    return spot * Pose{y_axis * drop_after_fall_m};
}

/// Lifting does not free a car that is wedged or perched, so a second try in one place takes it back instead.
Pose Recovery::after_stranding(const Car& car, const VenueWorld& world) {
    const Vec3 here = car.pose().position;
    const bool has_room = !world.physics().cast(here, y_axis, lift_m + chassis::body_size.y, VenueWorld::scenery);
    if (std::exchange(last_righted_at_, here) || !has_room) return safe_[0] * Pose{y_axis * lift_m};
    return {here + y_axis * lift_m, righted(car)};
}

}  // namespace yard::rc
