#include "games/rc/view/pitch/pitch_scene.h"

#include <gmock/gmock.h>

#include "games/rc/sim/pitch/pitch.h"
#include "games/rc/view/split_screen.h"
#include "support/frames.h"

namespace yard::rc {
namespace {

/// From behind the first start, which looks down the whole length of the pitch.
std::size_t triangles_at_kick_off(Quality quality) {
    const VenueScene stadium = pitch_scene();
    Scene scene;
    scene.add_all(stadium.nodes);
    scene.look = stadium.look;
    constexpr float aspect = 16.0f / 9;
    const Vec3 eye = pitch_venue().starts[0].to_world({0, 0.45f, -0.9f});
    const std::array views{View{camera_along(eye, {0, -0.2f, 1}, spread_across(aspect), aspect)}};
    return mean_triangles(scene, quality, 2, [&] { return std::span(views); });
}

TEST(RcPitchScene, AKickOffIsWithinItsTriangles) {
    EXPECT_LT(triangles_at_kick_off(Quality::Low), 50'000);
    EXPECT_LT(triangles_at_kick_off(Quality::High), 145'000);
}

TEST(RcPitchScene, TheBallIsDrawnAtItsOwnSize) {
    const VenueScene stadium = pitch_scene();
    ASSERT_EQ(stadium.props.size(), pitch_venue().loose.size());
    const Vec3 size = stadium.nodes[stadium.props[0].node].local_bounds().size();
    for (int axis = 0; axis < 3; ++axis) EXPECT_NEAR(size[axis], pitch::ball_diameter_m, 0.01);
}

TEST(RcPitchScene, TheFirstTeamsGoalIsLitOrangeAndTheOtherBlue) {
    const VenueScene stadium = pitch_scene();
    const auto colours_at = [&](float z) {
        std::vector<Colour> colours;
        for (const Node& node : stadium.nodes) {
            for (const Light& light : node.mesh->lights) {
                if (glm::distance(node.pose.to_world(light.position), z_axis * z) < 2) colours.push_back(light.colour);
            }
        }
        return colours;
    };
    EXPECT_THAT(colours_at(-pitch::length_m / 2), testing::ElementsAre(0xff8a1f));
    EXPECT_THAT(colours_at(pitch::length_m / 2), testing::ElementsAre(0x2b8cff));
}

}  // namespace
}  // namespace yard::rc
