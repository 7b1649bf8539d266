#include <gmock/gmock.h>

#include "games/rc/sim/venue_world.h"
#include "games/rc/track_view/test_laps.h"

namespace yard::rc {
namespace {

class GardenTrack : public testing::TestWithParam<std::string> {
protected:
    RaceTrack race_track = test::track_in_file(GetParam());
    const TrackLayout& layout = race_track.circuit->layout();
};

TEST_P(GardenTrack, NoGrassGrowsThroughIt) {
    std::vector<Node> cover;
    garden_art().add_ground_cover(cover, race_track);
    EXPECT_GT(cover.size(), 1000);
    for (const Node& node : cover) {
        for (std::size_t vertex = 0; vertex < node.mesh->vertices.size(); vertex += 29) {
            const Vec3 place = node.pose.to_world(node.mesh->vertices[vertex].position * node.scale);
            for (const std::uint32_t section : layout.grid.near(place)) {
                const std::optional<SurfacePoint> point = layout.locate(section, place);
                ASSERT_FALSE(point && std::abs(point->across_m) < point->half_width_m &&
                             std::abs(point->height_m) < 0.2f)
                    << place.x << ", " << place.z;
            }
        }
    }
}

TEST_P(GardenTrack, ALapIsWithinItsTriangles) {
    EXPECT_LT(test::triangles_on_a_lap(race_track, Quality::Low), 66'000);
    EXPECT_LT(test::triangles_on_a_lap(race_track, Quality::High), 230'000);
}

INSTANTIATE_TEST_SUITE_P(Cup, GardenTrack,
                         testing::Values("09-vegetable-rally", "10-pond-hopper", "11-toadstool-twist",
                                         "12-sunset-skyway"));

TEST(GardenVenue, EachPartHasItsOwnSurface) {
    const Venue venue{.solids = garden_plan().solids};
    const VenueWorld world(venue, false);
    const auto surface_at = [&](float x, float z) {
        return world.ground_under({x, 3, z}, 4).value_or(Ground{}).surface;
    };
    EXPECT_EQ(surface_at(0, 0), Surface::Grass);
    EXPECT_EQ(surface_at(0, -30), Surface::Stone);
    EXPECT_EQ(surface_at(-40, -30), Surface::Wood);
    EXPECT_EQ(surface_at(43, 0), Surface::Tile);
    EXPECT_EQ(surface_at(25, 28), Surface::Soil);
    EXPECT_EQ(surface_at(-6, 30), Surface::Sand);
    EXPECT_EQ(surface_at(-30, 18), Surface::Wet);
}

TEST(GardenVenue, EachPropIsDrawnWhereItIsSolid) {
    for (const PropKind& kind : garden_plan().props) {
        if (kind.solids.empty()) continue;
        Bounds drawn;
        for (const Node& node : garden_art().model_of(kind.id).nodes) drawn.include(node.local_bounds());
        for (const Solid& solid : kind.solids) {
            const Vec3 middle = glm::max(solid.pose.position, solid.pose.position * Vec3(1, 0, 1));
            EXPECT_LT(glm::distance(middle, glm::clamp(middle, drawn.min, drawn.max)), 0.05f) << kind.id;
        }
    }
}

}  // namespace
}  // namespace yard::rc
