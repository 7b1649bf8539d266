#include "games/rc/sim/venue_world.h"

#include <utility>

#include "games/rc/sim/circuit.h"

namespace yard::rc {
namespace {

constexpr physics::ContactMaterial scenery_material{.friction = 0.9f, .restitution = 0.7f};
constexpr physics::ContactMaterial box_material{.friction = 0.65f, .restitution = 0.3f};
constexpr physics::ContactMaterial ball_material{.friction = 0.5f, .restitution = 1};
constexpr float lost_below_m = 6;

}  // namespace

VenueWorld::VenueWorld(const Venue& venue, bool is_online)
    : venue_(&venue), physics_({.gravity_mps2 = gravity_mps2, .scale = 10, .orders_contacts = is_online}) {
    for (const Solid& solid : venue.solids) {
        const int group = solid.stops_only_toys ? toy_barriers : scenery;
        physics_.add(physics::FixedDef{solid.size, solid.pose, scenery_material, {group}, solid.shape_type});
    }
    for (const LooseThing& thing : venue.loose) {
        const bool is_ball = thing.shape_type == physics::ShapeType::Ball;
        physics_.add({.parts = std::array{physics::Part{.size = thing.size, .shape_type = thing.shape_type}},
                      .pose = thing.pose,
                      .mass_kg = thing.mass_kg,
                      .material = is_ball ? ball_material : box_material,
                      .filter = {is_ball ? balls : drivable_props},
                      .linear_damping = 0.25f,
                      .angular_damping = is_ball ? 0.45f : 0.15f,
                      .starts_asleep = true});
    }
}

bool VenueWorld::is_fixed(physics::BodyId body) const { return std::to_underlying(body) < venue_->solids.size(); }

physics::BodyId VenueWorld::body_of_loose(std::size_t thing) const {
    return static_cast<physics::BodyId>(venue_->solids.size() + thing);
}

Pose VenueWorld::pose_of_loose(std::size_t thing) const { return physics_.pose(body_of_loose(thing)); }

physics::BodyState VenueWorld::state_of_loose(std::size_t thing) const {
    return {pose_of_loose(thing), physics_.velocity(body_of_loose(thing)), is_loose_asleep(thing)};
}

void VenueWorld::restore_loose(std::size_t thing, const physics::BodyState& state) {
    physics_.restore(body_of_loose(thing), state);
}

std::optional<Ground> VenueWorld::find_ground(Vec3 origin, Vec3 direction, float reach_m, int groups) const {
    const auto track = venue_->circuit ? venue_->circuit->cast(origin, direction, reach_m) : std::nullopt;
    const auto hit = physics_.cast(origin, direction, track ? track->distance_m : reach_m, groups);
    if (!hit) return track;
    return Ground{hit->distance_m, hit->normal,
                  is_fixed(hit->body) ? venue_->solids[std::to_underlying(hit->body)].surface : Surface::Plain};
}

std::optional<Ground> VenueWorld::ground_under(Vec3 point, float reach_m) const {
    return find_ground(point, -y_axis, reach_m, scenery);
}

void VenueWorld::step() {
    physics_.step(step_s);
    if (++steps_ % steps_per_second == 0) respawn_fallen_props();
}

/// An object that falls down a hole respawns above its starting place.
void VenueWorld::respawn_fallen_props() {
    for (std::size_t thing = 0; thing < venue_->loose.size(); ++thing) {
        if (pose_of_loose(thing).position.y > venue_->floor_m - lost_below_m) continue;
        const Pose& home = venue_->loose[thing].pose;
        physics_.place(body_of_loose(thing), {home.position + y_axis, home.rotation});
    }
}

}  // namespace yard::rc
