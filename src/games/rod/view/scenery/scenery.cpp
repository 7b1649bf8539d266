#include "games/rod/view/scenery/scenery.h"

#include "engine/geometry/footprint.h"
#include "games/rod/view/scenery/decoration.h"
#include "games/rod/view/scenery/fixture_models.h"
#include "games/rod/view/scenery/junk.h"

namespace yard::rod {
namespace {

constexpr float junk_coarseness = 2.2f;
/// Its sign must be legible on a small screen.
constexpr float shed_coarseness = 0.8f;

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
                         .tint = junk::faded_paints[turn % junk::faded_paints.size()],
                         .coarseness = fixture.kind == FixtureKind::Shed ? shed_coarseness : junk_coarseness});
    }
    return nodes;
}

}  // namespace

Scenery build_scenery() {
    // Reflections are taken from where the rod is built, which is where the camera lingers.
    constexpr float reach_m = dropping_radius_m;
    return {
        build_standing(),
        build_decoration(),
        {.area = {{-reach_m, 0, -reach_m}, {reach_m, 8, reach_m}}, .occlusion_radius_m = 2, .probe = Vec3(0, 1.2f, 0)}};
}

}  // namespace yard::rod
