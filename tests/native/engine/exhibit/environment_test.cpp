#include "engine/exhibit/environment.h"

#include <gtest/gtest.h>

#include "engine/exhibit/blocks.h"

namespace yard::exhibit {
namespace {

/// Where a cube's corner is drawn, in the scene and on the screen.
std::pair<Vec3, Vec2> corner_of_cube(Vec3 centre, float side) {
    const Bounds box{centre - side / 2, centre + side / 2};
    Environment environment(box, 0, true);
    environment.show(std::array{Node{.mesh = block("", {}).pieces.front().mesh, .pose = {centre}, .scale = side}});
    const Node& drawn = environment.scene().retained().back();
    const Vec3 corner = drawn.pose.position + drawn.scale / 2;
    const OrbitCamera orbit(environment.orbit_settings(), {});
    const Camera camera = orbit.camera_at({centre, 0.6f, 1.1f, 4 * side}, 1.5f);
    return {corner, environment.view_from(camera).camera.to_screen(corner)};
}

TEST(Environment, AFilesModelIsDrawnAlikeAtAnySizeAndPlace) {
    const Vec2 usual = corner_of_cube({}, 4).second;
    for (const auto& [centre, side] : {std::pair{Vec3(0), 1e-4f}, {Vec3(0), 3e5f}, {Vec3(5e5f, 100, -5e5f), 2}}) {
        const auto [corner, on_screen] = corner_of_cube(centre, side);
        EXPECT_GE(glm::length(corner), 2);
        EXPECT_LE(glm::length(corner), 4);
        EXPECT_LT(glm::distance(on_screen, usual), 1e-5f);
    }
}

}  // namespace
}  // namespace yard::exhibit
