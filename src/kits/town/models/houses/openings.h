// openings.h: windows and doors. Each is made on a wall at z = 0 that faces +Z, with its storey's floor at y = 0.
#pragma once

#include "engine/geometry/modeller.h"
#include "kits/town/models/houses/finishes.h"

namespace yard::models::houses {

inline constexpr Material sky_glass{.colour = 0x7fb2d4, .roughness = 0.3f, .clear_coat = 1};

/// The glass, glowing at night if the room is lit.
[[nodiscard]] Material window_pane(const Finishes& finishes, Material glass);

/// By its letter in a facade. The seed picks its flowers.
[[nodiscard]] Modeller opening(char letter, const Finishes& finishes, int seed);

/// A white frame with two rows of panes, from `y` up.
void glazing(Modeller& model, const Finishes& finishes, float width, float height, float y, int columns);

}  // namespace yard::models::houses
