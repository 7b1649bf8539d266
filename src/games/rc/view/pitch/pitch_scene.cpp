#include "games/rc/view/pitch/pitch_scene.h"

#include "games/rc/sim/livery.h"
#include "games/rc/sim/pitch/pitch.h"
#include "games/rc/view/pitch/pitch_half.h"
#include "games/rc/view/shop/ceiling.h"
#include "games/rc/view/shop/decal_painter.h"
#include "games/rc/view/shop/floor.h"
#include "games/rc/view/shop/night_lights.h"
#include "games/rc/view/shop/paints.h"
#include "games/rc/view/shop/walls.h"

namespace yard::rc {
namespace {

using namespace paints;

constexpr Vec3 table_size{31, 2, 42};

/// The shop's building, bare so that the ball shows against it, and the table. Its floor is a table's height under the
/// pitch.
void add_shop_round_table(VenueScene& scene) {
    lay_floor(scene.nodes);
    hang_ceiling(scene.nodes);
    Districts walls({2, 2});
    add_walls(walls, scene.sprites);
    walls.add_to(scene.nodes, false);

    Modeller model;
    model.block(satin(wood), table_size.x, 0.4f, table_size.z, 0.1f).at(0, table_size.y - 0.43f, 0);
    model.block(satin(wood), 1, table_size.y - 0.4f, 1, 0.1f)
        .at(table_size.x / 2 - 1, 0, table_size.z / 2 - 1)
        .and_mirror_x()
        .and_mirror_z();
    scene.nodes.push_back({.mesh = model.finish()});

    for (Node& node : scene.nodes) node.pose.position.y -= table_size.y;
    for (Sprite& sprite : scene.sprites) sprite.centre.y -= table_size.y;
}

MeshHandle football() {
    constexpr float radius_m = pitch::ball_diameter_m / 2;
    constexpr float between_patches = 63.43f;  ///< Degrees between the corners of an icosahedron.
    // It glows a little, so that its underside still stands out against the dark.
    constexpr Material leather{.colour = white, .roughness = 0.4f, .glow = 0.085f};
    Modeller model;
    model.ball(leather, radius_m * 0.985f, 24);
    Shape& patches = model.lathe(satin(0x14162a), arc({0, 0}, radius_m * 1.01f, 68, 90, 3), 5);
    patches.add(Shape(patches).turn_y(180).turn_x(between_patches).repeat_around_y(5));
    patches.add(Shape(patches).scale(-1, -1, -1));
    return model.finish();
}

}  // namespace

VenueScene pitch_scene() {
    VenueScene scene;
    light_for_night(scene);
    scene.nodes.clear();                                  // The shop's coloured lamps would stain the pitch.
    scene.look.lighting.toward_sun = {-0.04f, 1, 0.03f};  // So that a shadow shows what the ball is over.
    scene.look.lighting.min_shadow_reach_m = 11;
    scene.look.surroundings = {.area = {table_size * Vec3(-0.5f, 0, -0.5f), table_size * Vec3(0.5f, 5, 0.5f)},
                               .occlusion_radius_m = 0.8f,
                               .probe = Vec3(0, 2, 0)};
    add_shop_round_table(scene);

    const std::array halves{PitchHalf{upright(0, 0, 0, 180), team_colours[0], "ORANGE"},
                            PitchHalf{{}, team_colours[1], "BLUE"}};
    for (const PitchHalf& half : halves) {
        add_enclosure(scene, half);
        add_floodlights(scene, half);
    }
    lay_felt(scene.nodes, halves);
    add_stands(scene.nodes, halves);
    scene.props.push_back({scene.nodes.size()});
    scene.nodes.push_back({.mesh = football()});
    return scene;
}

}  // namespace yard::rc
