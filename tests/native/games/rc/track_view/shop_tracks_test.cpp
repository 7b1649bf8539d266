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

class ShopTrack : public testing::TestWithParam<std::string> {
protected:
    RaceTrack race_track =
        set_up(read_track(yard::test::read_file(YARD_ROOT "/content/rc/tracks/" + GetParam() + ".json")).value(),
               shop_plan())
            .value();
    const TrackLayout& layout = race_track.circuit->layout();
};

TEST_P(ShopTrack, ALampShinesOnEveryPartOfIt) {
    std::vector<Light> lights;
    for (const Node& node : track_scene(race_track, shop_art()).nodes) {
        for (const Light& light : node.mesh->lights) lights.push_back(light.placed(node.pose, node.scale));
    }
    EXPECT_LE(lights.size() + 3 * max_racers, LightGrid::max_lights);
    std::erase_if(lights, [](const Light& light) { return light.colour != shop_art().style.lamp; });
    for (const Section& section : layout.sections) {
        EXPECT_TRUE(std::ranges::any_of(lights, [&](const Light& light) {
            const Vec3 ray = section.centre - light.position;
            return glm::length(ray) < light.range_m &&
                   glm::dot(glm::normalize(ray), light.direction) > std::cos(radians(light.cone_degrees));
        })) << section.lap_m;
    }
}

// The shop's own course has 72,000 and 244,000, with a car.
TEST_P(ShopTrack, ALapIsWithinItsTriangles) {
    constexpr int frames = 40;
    constexpr float aspect = 16.0f / 9;
    const VenueScene venue_scene = track_scene(race_track, shop_art());
    Scene scene;
    scene.add_all(venue_scene.nodes);
    scene.look = venue_scene.look;
    scene.occluders = venue_scene.occluders;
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

INSTANTIATE_TEST_SUITE_P(Cup, ShopTrack,
                         testing::Values("01-rainbow-eight", "02-stock-take", "03-top-shelf", "04-stunt-show"));

TEST(ShopVenue, TheMiddleOfItsFloorIsClear) {
    for (const Solid& solid : shop_plan().solids) {
        const Vec3 place = solid.pose.position;
        const bool is_in_middle = place.x > -45 && place.x < 16 && place.z > -19 && place.z < 34;
        EXPECT_FALSE(is_in_middle && place.y > 0 && place.y < shop_plan().bounds.max.y) << place.x << ", " << place.z;
    }
}

TEST(ShopVenue, EachPropIsDrawnWhereItIsSolid) {
    for (const PropKind& kind : shop_plan().props) {
        if (kind.solids.empty()) continue;
        Bounds drawn;
        for (const Node& node : shop_art().model_of(kind.id).nodes) {
            if (!node.mesh->vertices.empty()) drawn.include(node.local_bounds());
        }
        for (const Solid& solid : kind.solids) {
            const Vec3 middle = solid.pose.position;
            EXPECT_LT(glm::distance(middle, glm::clamp(middle, drawn.min, drawn.max)), 0.05f) << kind.id;
        }
    }
}

}  // namespace
}  // namespace yard::rc
