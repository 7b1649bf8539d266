// features.h: the things that stand in the garden, whether it has them already or an author places them.
#pragma once

#include "games/rc/sim/venue.h"

namespace yard::rc::garden {

enum class Feature : std::uint8_t {
    // An author may place these.
    Gnome,
    Toadstool,
    Sunflower,
    Pumpkin,
    Pot,
    Can,
    Wheelbarrow,
    Bench,
    Log,
    Hoop,
    Puddle,
    Apples,
    // Only the garden has these.
    Table,
    Castle,
    Bucket,
    Frog,
    Rock,
    Lantern,
    Beans,
    Cabbage,
    Carrot,
    Tomato
};

inline constexpr std::size_t feature_count = 22;

inline constexpr float puddle_radius_m = 3.2f;
inline constexpr float apple_m = 0.7f;

/// A patch of another surface stands this proud of the lawn, which is less than toy track does.
inline constexpr float patch_top_m = 0.002f;

/// It stands on its origin, with its front toward +Z.
[[nodiscard]] std::vector<Solid> solids_of(Feature feature);

/// A round patch of shallow water.
void add_water(std::vector<Solid>& solids, Vec2 centre, float radius_m);

}  // namespace yard::rc::garden
