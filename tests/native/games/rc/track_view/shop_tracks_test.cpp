#include <gmock/gmock.h>

#include "games/rc/track_view/test_laps.h"

namespace yard::rc {
namespace {

class ShopTrack : public testing::TestWithParam<std::string> {
protected:
    RaceTrack race_track = test::track_in_file(GetParam());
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

TEST_P(ShopTrack, ALapIsWithinItsTriangles) {
    EXPECT_LT(test::triangles_on_a_lap(race_track, Quality::Low), 66'000);
    EXPECT_LT(test::triangles_on_a_lap(race_track, Quality::High), 230'000);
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
