#include "games/rod/view/scenery/scenery.h"

#include "engine/geometry/footprint.h"
#include "games/rod/view/scenery/decoration.h"
#include "games/rod/view/scenery/fixture_models.h"
#include "games/rod/view/scenery/junk.h"

namespace yard::rod {
namespace {

/// The sun is low and to one side of the opening camera, so it lights the rod's left and its shadows show.
constexpr Lighting golden_hour{.toward_sun = {0.22f, 0.39f, -0.89f},
                               .sun = 0xffdaa4,
                               .sun_strength = 1.9f,
                               .sky = 0x9ab4ff,
                               .horizon = 0xe6d2d0,
                               .ground = 0xc9a37c,
                               .ambient_strength = 0.66f,
                               .min_shadow_reach_m = 14,
                               .backdrop = Backdrop{0xfccb9c, 0x5ea6e6, 0.6f}};

/// Things of one kind take turns at its models and at the paints, so that neighbours in the plan differ.
std::vector<Node> build_standing() {
    struct Stock {
        std::vector<MeshHandle> meshes;
        std::uint32_t used = 0;
    };
    std::array<Stock, fixture_kind_count> stocks;
    std::vector<Node> nodes;
    for (const Fixture& fixture : fixtures()) {
        Stock& stock = stocks[static_cast<std::size_t>(fixture.kind)];
        const std::uint32_t turn = stock.used++;
        if (turn < variants_of(fixture.kind)) stock.meshes.push_back(build_fixture(fixture.kind, turn));
        nodes.push_back({.mesh = stock.meshes[turn % stock.meshes.size()],
                         .pose = {at_height(fixture.place, 0), heading_rotation(fixture.heading_degrees)},
                         .tint = junk::faded_paints[turn % junk::faded_paints.size()]});
    }
    return nodes;
}

}  // namespace

Scenery build_scenery() {
    return {build_standing(),
            build_decoration(),
            {.lighting = golden_hour,
             .haze = {22, 115},
             .lens = {.contact_shade_m = 0.45f},
             .surroundings = {.area = {{-70, 0, -70}, {70, 20, 70}}, .probe = Vec3(0, 1.5f, 0)}}};
}

}  // namespace yard::rod
