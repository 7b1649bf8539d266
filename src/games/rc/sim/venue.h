// venue.h: a place to drive in, as the simulation sees it. VenueScene is how it is drawn.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "engine/physics/world.h"
#include "engine/play/driving_input.h"
#include "games/rc/sim/surface.h"

namespace yard::rc {

inline constexpr int steps_per_second = 120;
inline constexpr float step_s = 1.0f / steps_per_second;
inline constexpr float gravity_mps2 = 3;
inline constexpr std::size_t max_seats = 4;   ///< Players at one screen.
inline constexpr std::size_t max_racers = 8;  ///< Cars in one round.

/// Its brake is the handbrake.
using Input = DrivingInput;

class Circuit;

struct Solid {
    Vec3 size;
    Pose pose;  ///< Of its centre.
    physics::ShapeType shape_type = physics::ShapeType::Box;
    Surface surface = Surface::Plain;
    bool stops_only_toys = false;
};

/// It lies still until something touches it.
struct LooseThing {
    Vec3 size;
    Pose pose;  ///< Of its centre.
    float mass_kg = 0.1f;
    physics::ShapeType shape_type = physics::ShapeType::Box;
};

struct Venue {
    std::vector<Solid> solids;
    std::vector<LooseThing> loose;
    std::array<Pose, max_racers> starts;  ///< On the ground.
    std::vector<Vec3> checkpoints;        ///< The last is the finish. Without any, only roaming is possible.
    std::vector<Vec3> prizes;
    std::vector<Bounds> goals;  ///< A pitch has one for each team to defend, and its first loose thing is the ball.
    float floor_m = 0;
    float headroom_m = 15;                   ///< A height that is above every surface and below any ceiling.
    std::shared_ptr<const Circuit> circuit;  ///< If it is a race track.
    std::uint64_t circuit_fingerprint = 0;

    // These are for the arrow. They change no run, so they are no part of the fingerprint.
    std::vector<Vec3> racing_line;  ///< On the ground, once round from the start.
    std::vector<Solid> jumps;       ///< Each fills a hole that the racing line leaps over.
    std::optional<Vec3> bay;        ///< Just over the place where a toy town's map is parked in.
    std::optional<Bounds> streets;  ///< Routes keep within this, if it is given, and are the finer for it.

    /// Changes when anything that affects a run does.
    [[nodiscard]] std::uint64_t fingerprint() const;
};

}  // namespace yard::rc
