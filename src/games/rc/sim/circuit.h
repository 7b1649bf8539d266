// circuit.h: all that a round needs of a race track. The track layer implements it, so that a page with no tracks
// downloads none of their code.
#pragma once

#include "games/rc/sim/car.h"

namespace yard::rc {

class Round;

/// Where a car is on a circuit, or last was.
struct CircuitPlace {
    std::uint32_t section = 0;
    float to_checkpoint_m = 999;  ///< Along the lap. Until its first step, it is behind everyone.
    int steps_lost = 0;           ///< For which it has been off the course, or helpless.
    bool was_reset_asked = false;
    bool is_known = false;  ///< From its first step on.
};

class Circuit {
public:
    enum class Incident : std::uint8_t { None, Checkpoint, Recovered };

    virtual ~Circuit() = default;

    [[nodiscard]] virtual int laps() const = 0;
    /// The top of the toy track. It is curved and twisted, so the physics world has only boxes that lie under it. The
    /// ray must be short, or point straight down.
    [[nodiscard]] virtual std::optional<Ground> cast(Vec3 origin, Vec3 direction, float reach_m) const = 0;
    /// Holds a moving car down on the track, and turns it away from the rails.
    virtual std::optional<Impact> guide(const Pose& pose, const Wheels& wheels, physics::Velocity& velocity) const = 0;
    /// Call after each step. It keeps the racer's place, and sets the car back on the course if it is lost or asks.
    virtual Incident follow(Round& round, std::size_t index, bool is_reset_asked) const = 0;
    [[nodiscard]] virtual Vec3 point_ahead(const CircuitPlace& place, float ahead_m) const = 0;
};

}  // namespace yard::rc
