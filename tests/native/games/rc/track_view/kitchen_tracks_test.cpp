#include <gmock/gmock.h>

#include "games/rc/sim/venue_world.h"
#include "games/rc/track_view/test_laps.h"

namespace yard::rc {
namespace {

class KitchenTrack : public testing::TestWithParam<std::string> {
protected:
    RaceTrack race_track = test::track_in_file(GetParam());
};

TEST_P(KitchenTrack, ALapIsWithinItsTriangles) {
    EXPECT_LT(test::triangles_on_a_lap(race_track, Quality::Low), 66'000);
    EXPECT_LT(test::triangles_on_a_lap(race_track, Quality::High), 230'000);
}

TEST_P(KitchenTrack, EveryModelIsFinite) {
    for (const Node& node : track_scene(race_track, kitchen_art()).nodes) {
        const Vec3 place = node.pose.position;
        const auto is_finite = [&](const Vertex& vertex) {
            return std::isfinite(glm::length(node.pose.to_world(vertex.position * node.scale) + node.stretch));
        };
        EXPECT_TRUE(std::ranges::all_of(node.mesh->vertices, is_finite))
            << place.x << ", " << place.y << ", " << place.z;
    }
}

TEST_P(KitchenTrack, ItsLampsLeaveRoomForEveryCarsLights) {
    std::size_t lights = 0;
    for (const Node& node : track_scene(race_track, kitchen_art()).nodes) lights += node.mesh->lights.size();
    EXPECT_LE(lights + 3 * max_racers, LightGrid::max_lights);
}

INSTANTIATE_TEST_SUITE_P(Cup, KitchenTrack,
                         testing::Values("05-spilt-milk", "06-table-manners", "07-cat-nap", "08-washing-up"));

/// The first thing under the point, among the room and one prop in its middle.
Ground ground_in_kitchen(Vec3 point, const std::string& prop = "") {
    const Venue venue{.solids = Furnishings({.props = {{prop}}}, kitchen_plan()).solids};
    return VenueWorld(venue, false).ground_under(point, 20).value_or(Ground{});
}

TEST(KitchenVenue, EachPartHasItsOwnSurface) {
    EXPECT_EQ(ground_in_kitchen({0, 12, 0}).surface, Surface::Tile);
    EXPECT_EQ(ground_in_kitchen({33, 3, 10}).surface, Surface::Wood);
    EXPECT_EQ(ground_in_kitchen({33, 12, 10}).surface, Surface::Carpet);
    EXPECT_EQ(ground_in_kitchen({-20, 12, -32}).surface, Surface::Wood);
    EXPECT_EQ(ground_in_kitchen({-9, 12, -33}).surface, Surface::Wet);
}

TEST(KitchenVenue, ASpillChangesTheSurfaceAndIsLowEnoughToDriveOver) {
    for (const auto& [prop, surface] : {std::pair("milk", Surface::Wet), std::pair("ice", Surface::Ice),
                                        std::pair("flour", Surface::Sand), std::pair("rug", Surface::Carpet)}) {
        const Ground ground = ground_in_kitchen({2, 1, -2}, prop);
        EXPECT_EQ(ground.surface, surface) << prop;
        EXPECT_NEAR(ground.distance_m, 1, 0.01f) << prop;
        EXPECT_EQ(ground_in_kitchen({7, 1, -4}, prop).surface, Surface::Tile) << prop;
    }
}

TEST(KitchenVenue, TheMiddleOfItsFloorIsClear) {
    const Venue venue{.solids = kitchen_plan().solids};
    const VenueWorld world(venue, false);
    const float top_m = kitchen_plan().bounds.max.y;
    for (int x = -25; x <= 25; ++x) {
        for (int z = -25; z <= 25; ++z)
            ASSERT_NEAR(world.ground_under(Vec3(x, top_m, z), 20).value_or(Ground{}).distance_m, top_m, 0.01f)
                << x << ", " << z;
    }
}

TEST(KitchenVenue, EachPropIsDrawnWhereItIsSolid) {
    for (const PropKind& kind : kitchen_plan().props) {
        if (kind.solids.empty()) continue;
        const PropModel model = kitchen_art().model_of(kind.id);
        EXPECT_EQ(model.loose.size(), kind.loose.size()) << kind.id;
        Bounds drawn;
        for (const Node& node : model.nodes) drawn.include(node.local_bounds());
        for (const Solid& solid : kind.solids) {
            const Vec3 middle = solid.pose.position;
            EXPECT_LT(glm::distance(middle, glm::clamp(middle, drawn.min, drawn.max)), 0.05f) << kind.id;
        }
    }
}

}  // namespace
}  // namespace yard::rc
