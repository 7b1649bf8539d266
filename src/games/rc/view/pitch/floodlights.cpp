#include "games/rc/sim/pitch/pitch.h"
#include "games/rc/view/pitch/pitch_half.h"
#include "games/rc/view/shop/decal_painter.h"
#include "games/rc/view/shop/paints.h"
#include "games/rc/view/toys/common.h"

namespace yard::rc {
namespace {

using namespace paints;

/// Where its lamps are. It stands behind a corner that is cut off.
constexpr Vec3 mast{pitch::width_m / 2 + 0.2f, 6.2f, pitch::length_m / 2 + 0.2f};
constexpr Colour floodlight = 0xffe6bc;

/// One swag along the surface's x, centred on its origin.
void hang_bunting(Modeller& model, const Pose& surface, float span_m, Colour colour) {
    const int flags = static_cast<int>(span_m / 0.55f);
    const auto along = [&](int flag) {
        const float share = 2.0f * flag / flags - 1;
        return Vec2(share * span_m / 2, 0.07f * span_m * (share * share - 1));
    };
    const std::array colours{colour, white, colour, yellow};
    for (int flag = 0; flag < flags; ++flag) {
        const Vec2 from = along(flag);
        const Vec2 to = along(flag + 1);
        toys::add_sticker(model, lit(colours[flag % 4], 0.08f), {from, (from + to) / 2.0f - Vec2(0, 0.6f), to})
            .and_mirror_z()
            .pose(surface);
    }
}

}  // namespace

void add_floodlights(VenueScene& scene, const PitchHalf& half) {
    constexpr float bunting_m = mast.y - 0.9f;
    Modeller model;
    for (const float side : {-1.0f, 1.0f}) {
        const Vec3 top = mast * Vec3(side, 1, 1);
        const Pose head =
            upright(top.x, top.y, top.z, 180 + side * 36) * Pose{.rotation = rotation_about(x_axis, 0.45f)};
        model.cylinder(satin(white), 0.16f, mast.y, 8).taper(0.5f, 0.5f).at(top.x, 0, top.z);
        model.box(satin(slate), 2.1f, 1.4f, 0.2f, 0.08f).at(0, 0, 0.2f).pose(head);
        toys::add_button(model, lit(floodlight, 1), 0.25f, 0.1f, 10)
            .at(-0.64f, -0.32f, 0.3f)
            .repeat(3, 0.64f, 0, 0)
            .repeat(2, 0, 0.64f, 0)
            .pose(head);
        scene.sprites.push_back({half.pose.to_world(head.to_world(z_axis)), x_axis * 3.0f, {}, floodlight, 1, 0.22f});

        // Lamps overhead spread light more evenly than the masts could.
        for (const float z : {3.2f, 9.4f}) {
            model.light({.position = {side * 3.8f, 8, z},
                         .colour = floodlight,
                         .strength = 1.75f,
                         .range_m = 17,
                         .cone_degrees = 56,
                         .shares_sun_shadow = true});
        }
        // And these light what faces the pitch.
        model.light({{side * 7, 4.5f, 4.5f}, floodlight, 0.7f, 9});
        model.light({{side * 7.5f, 5, 12}, floodlight, 1, 11});

        hang_bunting(model, upright(top.x, bunting_m, top.z / 2, 90), top.z, half.colour);
        hang_bunting(model, upright(side * (mast.x + 2.2f) / 2, bunting_m, top.z), mast.x - 2.2f, half.colour);
    }
    model.cylinder(satin(white), 0.06f, bunting_m, 6).at(mast.x, 0, 0);
    scene.nodes.push_back({.mesh = model.finish(), .pose = half.pose, .casts_shadow = false});
}

}  // namespace yard::rc
