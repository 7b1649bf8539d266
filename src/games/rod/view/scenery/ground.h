// ground.h: the sand, the track and the wear on them. All of it is flat, as the simulation takes it to be.
#pragma once

#include "engine/geometry/material.h"
#include "games/rod/view/scenery/placing.h"

namespace yard::rod {

/// A node of it takes `dark_sand` as its tint.
inline constexpr Material drifted_sand{
    .colour = 0xe8bc84, .roughness = 1, .mottle = 0.16f, .shading = Shading::Drifted};
inline constexpr Colour dark_sand = 0xd2965c;

/// Just above the topmost of the ground's layers.
inline constexpr float ground_top_m = 0.032f;

void add_ground(Nodes& nodes, Random& random);

}  // namespace yard::rod
