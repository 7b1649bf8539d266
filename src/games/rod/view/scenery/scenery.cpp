#include "games/rod/view/scenery/scenery.h"

#include "games/rod/sim/grounds.h"
#include "geometry/footprint.h"
#include "geometry/modeller.h"
#include "models/palette.h"

namespace yard::rod {

Scenery build_scenery() {
    Scenery scenery;
    scenery.lighting = {.toward_sun = {0.05f, 0.42f, -0.9f},
                        .sun = 0xffd9a8,
                        .sun_strength = 1.5f,
                        .sky = 0xa9c4f0,
                        .horizon = 0xffe2c0,
                        .ground = 0xc9a37c,
                        .ambient_strength = 0.62f,
                        .haze_start_m = 20,
                        .haze_depth_m = 60,
                        .crevice_reach_m = 0.45f,
                        .min_shadow_reach_m = 20,
                        .backdrop = Backdrop{0xf6d3a4, 0x8fb4dc, 0.6f}};
    Modeller ground;
    ground.patch({.colour = 0xc9a873, .roughness = 1, .mottle = 0.25f, .drifted = true}, circle(ground_radius_m, 48));
    ground.stripe(palette::rough(0x8d6c45), track(), track_width_m, Ends::Joined).at(0, 0.02f, 0);
    scenery.backcloth.push_back({.mesh = ground.finish(), .tint = 0xa8834f, .casts_shadow = false});
    for (const Fixture& fixture : fixtures()) {
        const Extent extent = extent_of(fixture.thing);
        Modeller model;
        model.block(palette::wood, 2 * (extent.half_size.x + extent.radius), 1.5f,
                    2 * (extent.half_size.y + extent.radius));
        scenery.standing.push_back(
            {.mesh = model.finish(), .pose = {at_height(fixture.place, 0), heading_rotation(fixture.heading_degrees)}});
    }
    return scenery;
}

}  // namespace yard::rod
