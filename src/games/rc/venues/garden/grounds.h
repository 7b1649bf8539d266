// grounds.h: where everything in the garden is, for its solids and its models alike. It is ten times life size, with
// the house toward -Z and the sun toward -X.
#pragma once

#include <span>

#include "games/rc/venues/garden/features.h"

namespace yard::rc::garden {

inline constexpr Bounds inside{{-52, 0, -42}, {52, 16, 42}};

inline constexpr Bounds deck{{-52, 0, -42}, {-14, 2, -26}};
inline constexpr Bounds shed{{38, 0, -42}, {52, 16, -30}};
inline constexpr Bounds greenhouse{{35, 0, -14}, {51, 16, 10}};
inline constexpr std::array<Bounds, 3> flower_beds{
    {{{-52, 0, -26}, {-48, 0.9f, 38}}, {{-52, 0, 38}, {52, 0.9f, 42}}, {{49, 0, 10}, {52, 0.9f, 38}}}};

// These are flush with the lawn.
inline constexpr std::array<Bounds, 2> patios{{{{-14, 0, -42}, {38, 0, -22}}, {{34, 0, -30}, {52, 0, -14}}}};
inline constexpr Bounds vegetable_patch{{10, 0, 20}, {49, 0, 38}};
inline constexpr Bounds sandpit{{-10, 0, 22}, {8, 0, 38}};

struct Pool {
    Vec2 centre;
    float radius_m;
};
inline constexpr std::array<Pool, 2> pond{{{{-31, 20}, 10}, {{-22, 24}, 6.5f}}};

/// Each with its foot on the ground.
[[nodiscard]] std::array<Solid, 2> deck_ramps();
/// With a doorway at each end.
[[nodiscard]] std::vector<Solid> greenhouse_walls();

struct Placement {
    Feature feature;
    Vec3 position;
    float heading_degrees = 0;
    float scale = 1;

    [[nodiscard]] Pose pose() const;
};

/// What stands in the garden whatever the track.
[[nodiscard]] std::vector<Placement> placements();

}  // namespace yard::rc::garden
