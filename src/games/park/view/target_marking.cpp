#include "games/park/view/target_marking.h"

#include "engine/geometry/modeller.h"
#include "kits/palette/palette.h"

namespace yard::park {

MeshHandle target_marking(float width, float length) {
    // The rim and the arrow give off a little light, so the bay stands out in a house's shadow too.
    constexpr Material fill{.colour = target_colour, .roughness = 0.9f, .glow = 0.07f, .mottle = 0.25f};
    constexpr Material rim = palette::lit(0x5cf29a, 0.3f);
    Modeller model;
    model.patch(fill, rectangle(width, length));
    model.stripe(rim, rounded(rectangle(width - 0.4f, length - 0.4f), 0.3f, 4), 0.13f, Ends::Joined).at(0, 0.002f, 0);

    const Outline arrow{{0, 1.6f},      {-0.95f, 0.3f}, {-0.33f, 0.3f}, {-0.33f, -1.5f},
                        {0.33f, -1.5f}, {0.33f, 0.3f},  {0.95f, 0.3f}};
    const float size = std::min(width / 3.4f, length / 5.7f);
    model.patch(palette::lit(0xffffff, 0.06f), rounded(arrow, 0.14f, 3)).scale(size, 1, size).at(0, 0.002f, 0);
    model.light(
        {.position = y_axis * 3.0f, .colour = 0xb0ffd0, .strength = 1.5f, .range_m = 6.5f, .lamp = Lamp::Night});
    return model.finish();
}

void add_target(std::vector<Node>& nodes, const models::Scenery& scenery, const Footprint& target) {
    nodes.push_back({.mesh = target_marking(target.width, target.length),
                     .pose = target.pose_at(scenery.ground().highest_under(target) + 3 * maps::layer_m),
                     .casts_shadow = false});
    scenery.add_bay_lines(nodes, target, 4 * maps::layer_m);
}

}  // namespace yard::park
