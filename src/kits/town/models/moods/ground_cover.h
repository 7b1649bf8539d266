// ground_cover.h: grass, flowers and fallen leaves. They are planted only round the view, so a map's size costs
// nothing.
#pragma once

#include <vector>

#include "engine/core/random.h"
#include "kits/town/models/moods/lawns.h"
#include "kits/town/models/moods/mood_style.h"

namespace yard::models {

/// From where a town will be seen. A blade of grass is one triangle, and needs a back only if the camera turns.
enum class Viewpoint : std::uint8_t { Fixed, Orbiting };

class GroundCover {
public:
    GroundCover(Lawns lawns, const MoodStyle& style, Viewpoint viewpoint);

    /// Plants what is missing within reach of a point, and clears what is far away. It must always be the same scene.
    /// A view that reaches further than `max_reach_m` could not make out the blades, and gets none.
    void follow(Scene& scene, Vec2 centre, float reach_m);

    static constexpr float max_reach_m = 84;

private:
    static constexpr int tiles_across = 24;

    struct Tile {
        Vec2 centre{0};
        bool is_planted = false;
        std::vector<NodeId> nodes;
    };

    void plant(Scene& scene, Tile& tile) const;
    void plant_cell(std::vector<Node>& nodes, const Lawns& lawns, Vec2 centre, Random& random) const;

    Lawns lawns_;
    const MoodStyle* style_;
    Viewpoint viewpoint_;
    MeshHandle tufts_, meadow_, verge_, flowers_, fallen_leaves_;
    /// They wrap round, so the view always finds its own.
    std::vector<Tile> tiles_{std::size_t{tiles_across} * tiles_across};
};

}  // namespace yard::models
