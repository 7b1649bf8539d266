#include "games/rc/sim/chase_camera.h"

#include "engine/core/angles.h"
#include "games/rc/sim/racing_line.h"

namespace yard::rc {
namespace {

/// The camera swings about a point this far over the car's origin, so that it sees past kerbs and the lips of ramps.
constexpr float pivot_m = 0.185f;
// From that point. Only the direction lags, so the car is as large at any speed.
constexpr float behind_m = 0.86f;
constexpr float above_m = 0.21f;
constexpr float easing_rate = 8;
constexpr float tilting_rate = 22;
constexpr float travelling_mps = 0.2f;
constexpr float wall_clearance_m = 0.12f;
constexpr float circling_rate = 0.8f;

/// It looks where the car's present turn will have it heading this much later.
constexpr float turn_foreseen_s = 0.14f;
/// On the course, it also looks this share of the way toward a point so far along it.
constexpr float bend_share = 0.6f;
constexpr float bend_foreseen_m = 11;

Vec3 ahead_of(float heading) { return facing(heading) * z_axis; }

/// How far the eye can go from a point, up to `wanted_m`.
float room_toward(const VenueWorld& world, Vec3 from, Vec3 direction, float wanted_m) {
    const auto hit = world.find_ground(from, direction, wanted_m + wall_clearance_m, VenueWorld::scenery);
    return hit ? std::max(hit->distance_m - wall_clearance_m, 0.0f) : wanted_m;
}

}  // namespace

Shot interpolate(const Shot& from, const Shot& to, float share) {
    return {glm::mix(from.eye, to.eye, share),
            glm::mix(from.focus, to.focus, share),
            glm::mix(from.lead, to.lead, share),
            glm::mix(from.pace, to.pace, share),
            glm::mix(from.room_below_m, to.room_below_m, share),
            glm::normalize(glm::mix(from.up, to.up, share))};
}

ChaseCamera::ChaseCamera(const Car& car, const VenueWorld& world)
    : heading_(heading_along(car.pose().rotation * z_axis)), offset_(y_axis * above_m - ahead_of(heading_) * behind_m) {
    follow(car, world);
}

void ChaseCamera::tilt_toward(Vec3 up) {
    const Vec3 own = frame_ * y_axis;
    // Straight from upside down, there is no one way to turn.
    const Vec3 axis = glm::dot(own, up) < -0.9f ? frame_ * ahead_of(heading_) : glm::cross(own, up);
    frame_ = glm::normalize(Quat(1, axis * (ease_share(tilting_rate, step_s) / 2)) * frame_);
}

float ChaseCamera::turn_behind(const Car& car) {
    const Vec3 travel = at_height(on_ground(in_frame(car.velocity().linear)), 0);
    const float speed_mps = glm::length(travel);
    const bool is_travelling = speed_mps > travelling_mps;
    if (!is_travelling && (car.is_flying() || car.up().y < 0.5f)) return 0;
    const float turn =
        wrapped(heading_along(is_travelling ? travel : in_frame(car.pose().rotation * z_axis)) - heading_);
    // A bounce off a wall or a short reverse must not whirl the view round.
    const bool is_about_turn = std::abs(turn) > pi / 2 && is_travelling;
    const float limit = is_about_turn ? std::min(0.25f * speed_mps * speed_mps, 5.0f) : 2.5f + speed_mps;
    const float rate = std::clamp(turn / step_s, -limit, limit);
    heading_ += rate * step_s;
    return rate;
}

/// Nothing, unless the car is on the course and going its way.
float ChaseCamera::bend_ahead(const Car& car, const Venue& venue) const {
    if (venue.racing_line.empty()) return 0;
    const Vec3 place = car.pose().position;
    const auto ahead = [&](float metres) { return along_line(venue.racing_line, on_ground(place), metres); };
    const Vec3 beside = ahead(0);
    const float nearness = 1 - glm::smoothstep(2.5f, 4.0f, glm::distance(beside, place));
    const float alignment =
        glm::smoothstep(0.4f, 0.8f, glm::dot(in_frame(glm::normalize(ahead(2) - beside)), ahead_of(heading_)));
    return nearness * alignment * wrapped(heading_along(in_frame(ahead(bend_foreseen_m) - place)) - heading_);
}

void ChaseCamera::follow(const Car& car, const VenueWorld& world) {
    const bool is_on_wheels = car.wheels_on_ground() > 2;
    if (world.venue().circuit) {
        // Half of a gentle slope or bank, so that it still looks like one.
        const float share = 1 - glm::smoothstep(0.3f, 0.9f, car.up().y) / 2;
        tilt_toward(is_on_wheels ? glm::normalize(glm::mix(y_axis, car.up(), share))
                                 : glm::mix(frame_ * y_axis, y_axis, 0.3f));
    }
    up_ = glm::mix(up_, is_on_wheels ? in_frame(car.up()) : y_axis, ease_share(is_on_wheels ? 20 : 5, step_s));
    // Up a wall or round a loop that it does not follow, "behind" would pass through straight down. The camera stands
    // aside and watches.
    const float steepness = glm::smoothstep(0.2f, 0.7f, 1 - up_.y);
    const float turn_rate = steepness < 0.5f ? turn_behind(car) : 0;
    descent_ +=
        (std::clamp(-in_frame(car.velocity().linear).y / std::max(car.speed_mps(), 3.0f), 0.0f, 0.7f) - descent_) *
        ease_share(4, step_s);

    const Vec3 trailing = y_axis * above_m + (y_axis * descent_ - ahead_of(heading_)) * behind_m * (1 - descent_ / 2);
    const Vec3 watching = up_ * 0.8f + ahead_of(heading_ + pi / 2) * 1.1f;
    const float lead = turn_rate * turn_foreseen_s + bend_share * bend_ahead(car, world.venue());
    move_toward(car, glm::mix(trailing, watching, steepness),
                lead * (1 - steepness) * glm::smoothstep(1.0f, 5.0f, car.forward_mps()), world);
}

void ChaseCamera::circle(const Car& car, const VenueWorld& world) {
    heading_ += circling_rate * step_s;
    tilt_toward(y_axis);
    up_ = y_axis;
    // High enough to see over a track's rails.
    move_toward(car, y_axis * (world.venue().circuit ? 0.6f : 0.15f) - ahead_of(heading_), 0, world);
}

void ChaseCamera::move_toward(const Car& car, Vec3 offset, float lead, const VenueWorld& world) {
    const float share = ease_share(easing_rate, step_s);
    const float distance_m = glm::mix(glm::length(offset_), glm::length(offset), share);
    const Vec3 outward = glm::normalize(glm::mix(offset_, offset, share));
    offset_ = outward * distance_m;

    const Vec3 pivot = car.pose().position + frame_ * up_ * pivot_m;
    const float clear = std::max(room_toward(world, pivot, frame_ * outward, distance_m), 0.03f) / distance_m;
    share_clear_ = std::min(clear, share_clear_ + (1 - share_clear_) * ease_share(5, step_s));
    // With no room behind, it rises and looks down, or the car would fill the picture.
    const float cramped_m = std::max(behind_m - distance_m * share_clear_, 0.0f);
    shot_.up = frame_ * y_axis;
    shot_.eye = pivot + frame_ * offset_ * share_clear_;
    shot_.eye += shot_.up * room_toward(world, shot_.eye, shot_.up, 0.6f * cramped_m);
    shot_.focus = car.pose().to_world(chassis::body_centre);
    shot_.room_below_m =
        room_toward(world, shot_.eye, -shot_.up, std::max(glm::dot(shot_.eye - pivot, shot_.up), 0.01f)) * share_clear_;
    shot_.lead += (lead - shot_.lead) * ease_share(5, step_s);
    shot_.pace += (glm::smoothstep(4.0f, chassis::top_speed_mps, car.speed_mps()) - shot_.pace) * ease_share(3, step_s);
}

}  // namespace yard::rc
