// town_plan.h: a Park map as a toy town on a playroom floor, with no models, so that a server can simulate it. The
// same map gives the same bits on every platform.
#pragma once

#include "games/rc/town/playroom.h"
#include "kits/town/maps/layout.h"

namespace yard::rc {

inline constexpr float toy_scale = 1.0f / 6;

/// From the map's axes to the venue's.
[[nodiscard]] inline Pose shrunk(const Pose& pose) { return {pose.position * toy_scale, pose.rotation}; }

/// The venue, and what its scene is made from.
struct TownPlan {
    /// Any map that opens will do, whether or not it could be parked in. Its zone's walls are left out, since at this
    /// scale they would pen the car in, and parked cars can be shoved.
    explicit TownPlan(maps::Map source);

    maps::Map map;  ///< At full size, with its landscape cut down to a mat.
    maps::Layout layout;
    Venue venue;
    std::vector<std::size_t> loose_objects;  ///< For each of the venue's loose things, its index in the map's objects.
    Playroom playroom;
};

[[nodiscard]] inline Venue town_venue(const maps::Map& map) { return TownPlan(map).venue; }

}  // namespace yard::rc
