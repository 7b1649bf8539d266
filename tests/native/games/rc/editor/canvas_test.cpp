#include "games/rc/editor_view/canvas.h"

#include <set>

#include "engine/scene/box_factory.h"
#include "games/rc/editor/workbench.h"

namespace yard::rc::editor {
namespace {

std::set<MeshHandle> meshes_built(PieceCache& cache, const Analysis& analysis) {
    cache.follow(analysis.layout);
    while (!cache.is_complete()) cache.build_some(analysis);
    Scene scene;
    cache.add_to(scene, analysis.layout, [](Part) { return ColourOverlay{.albedo_mix = 1}; });
    std::set<MeshHandle> decks;
    for (const Node& node : scene.frame_nodes) {
        if (node.overlay.albedo_mix == 1) decks.insert(node.mesh);
    }
    return decks;
}

TEST_F(OvalTrack, AnEditRebuildsOnlyThePiecesThatItChanges) {
    PieceCache cache({});
    const std::set<MeshHandle> before = meshes_built(cache, document().analysis());
    select({{0, 3}});
    type("Surface", "ice");
    const std::set<MeshHandle> after = meshes_built(cache, document().analysis());
    EXPECT_EQ(after.size(), 5U);
    // The piece before it ends on the first of its sections.
    EXPECT_EQ(std::ranges::count_if(after, [&](const MeshHandle& mesh) { return !before.contains(mesh); }), 2);
}

TEST_F(OvalTrack, TheCeilingGoesAndOnlyTheWallBeforeTheTrackFades) {
    const BoxFactory boxes({});
    const std::array nodes{boxes.make({100, 1, 100}, {{0, 18, 0}}, 0), boxes.make({100, 18, 1}, {{0, 9, 32}}, 0),
                           boxes.make({100, 18, 1}, {{0, 9, -32}}, 0)};
    Scene scene;
    Cutaway cutaway(scene, nodes, document().plan().bounds);
    const auto opacities_from = [&](float z) {
        cutaway.update(scene, {.offset = {0, 30, z}}, document().analysis().layout);
        std::vector<float> opacities;
        for (const Node& node : scene.retained()) opacities.push_back(node.opacity);
        return opacities;
    };
    EXPECT_THAT(opacities_from(80), testing::ElementsAre(testing::Lt(0.5f), 1));
    EXPECT_THAT(opacities_from(-80), testing::ElementsAre(1, testing::Lt(0.5f)));
}

}  // namespace
}  // namespace yard::rc::editor
