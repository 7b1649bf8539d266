// venue_world.h: the physics world of one venue, which all the cars share.
#pragma once

#include "games/rc/sim/venue.h"

namespace yard::rc {

/// What a ray has found to drive on.
struct Ground {
    float distance_m;
    Vec3 normal;
    Surface surface = Surface::Plain;
    bool is_track = false;
};

class VenueWorld {
public:
    // Collision groups.
    static constexpr int scenery = 1;
    static constexpr int drivable_props = 2;  ///< Whatever moves, and can be driven on.
    static constexpr int balls = 4;
    static constexpr int toy_barriers = 8;

    /// The venue must outlive it. Online, two worlds with different pasts must still move a car alike.
    explicit VenueWorld(const Venue& venue, bool is_online = false);

    [[nodiscard]] const Venue& venue() const { return *venue_; }
    [[nodiscard]] physics::World& physics() { return physics_; }
    [[nodiscard]] const physics::World& physics() const { return physics_; }

    [[nodiscard]] bool is_fixed(physics::BodyId body) const;
    [[nodiscard]] Pose pose_of_loose(std::size_t thing) const;
    [[nodiscard]] bool is_loose_asleep(std::size_t thing) const { return physics_.is_asleep(body_of_loose(thing)); }
    [[nodiscard]] physics::BodyState state_of_loose(std::size_t thing) const;
    void restore_loose(std::size_t thing, const physics::BodyState& state);
    /// The nearest of those groups, or of a circuit's track. The ray must be short, or point straight down.
    [[nodiscard]] std::optional<Ground> find_ground(Vec3 origin, Vec3 direction, float reach_m, int groups) const;
    /// The nearest scenery straight below.
    [[nodiscard]] std::optional<Ground> ground_under(Vec3 point, float reach_m) const;

    void step();
    [[nodiscard]] int steps_taken() const { return steps_; }

private:
    [[nodiscard]] physics::BodyId body_of_loose(std::size_t thing) const;
    void respawn_fallen_props();

    const Venue* venue_;
    physics::World physics_;
    int steps_ = 0;
};

}  // namespace yard::rc
