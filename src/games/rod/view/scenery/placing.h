// placing.h: where the pieces of the scenery are put.
#pragma once

#include "engine/core/random.h"
#include "engine/geometry/footprint.h"
#include "engine/geometry/outline.h"
#include "engine/scene/node.h"

namespace yard::rod {

using Nodes = std::vector<Node>;

[[nodiscard]] Pose standing_at(Vec2 place, float heading_degrees);
[[nodiscard]] Vec2 out_from_centre(float radius, float bearing_degrees);
/// An uneven circle.
[[nodiscard]] Outline blot(float radius, int sides, Random& random);

struct Scatter {
    int count;
    float inner_radius_m;
    float outer_radius_m;
    float max_scale = 1;
    Vec2 centre{0};
    /// Away from the middle of the yard, only about this share of them is drawn at Low.
    float share_at_low = 1;
};

/// Thickest toward the inside, and never on the track.
void scatter(Nodes& nodes, const MeshHandle& mesh, const Scatter& spread, Random& random);

}  // namespace yard::rod
