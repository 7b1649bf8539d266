#include <gmock/gmock.h>

#include "games/rc/sim/chase_camera.h"
#include "games/rc/track/track_file.h"
#include "games/rc/track_view/track_scene.h"
#include "games/rc/venues/venues.h"
#include "games/rc/view/split_screen.h"
#include "support/files.h"
#include "support/frames.h"

namespace yard::rc {
namespace {

class GardenTrack : public testing::TestWithParam<std::string> {
protected:
    RaceTrack race_track =
        set_up(read_track(yard::test::read_file(YARD_ROOT "/content/rc/tracks/" + GetParam() + ".json")).value(),
               garden_plan())
            .value();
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

// The shop's own course has 72,000 and 244,000, with a car.
TEST_P(GardenTrack, ALapIsWithinItsTriangles) {
    constexpr int frames = 40;
    constexpr float aspect = 16.0f / 9;
    const VenueScene venue_scene = track_scene(race_track, garden_art());
    Scene scene;
    scene.add_all(venue_scene.nodes);
    scene.look = venue_scene.look;
    for (const auto& [quality, most] : {std::pair(Quality::Low, 66'000), std::pair(Quality::High, 230'000)}) {
        float share = 0;
        const std::size_t mean = mean_triangles(scene, quality, frames, [&] {
            const Section& section = layout.sections[layout.section_at(layout.lap_m() * share)];
            share += 1.0f / (frames + 1);
            const Vec3 sight = glm::normalize(section.ahead - section.up * 0.2f);
            return std::array{View{camera_along(section.at(0, 0.48f), sight, spread_across(aspect), aspect)}};
        });
        EXPECT_LT(mean, most);
    }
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
