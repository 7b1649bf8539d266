// roofs.h: tiled and flat roofs, and what stands on them.
#pragma once

#include "engine/geometry/modeller.h"
#include "kits/town/models/houses/finishes.h"
#include "kits/town/models/houses/plan.h"

namespace yard::models::houses {

/// Chimneys rise to `skyline_m`.
void build_roof(Modeller& model, const Wing& wing, const Finishes& finishes, float skyline_m);

/// The height of a wing's roof over a point within its walls.
[[nodiscard]] float roof_height(const Wing& wing, Vec2 point);

/// A small gabled roof that juts from a wall at z = 0, with its eaves at `y`.
void jutting_roof(Modeller& model, const Finishes& finishes, float width, float reach, float y);

}  // namespace yard::models::houses
