#include <gmock/gmock.h>

#include "games/rc/sim/racing_line.h"
#include "games/rc/test_game.h"
#include "games/rc/test_shop_game.h"
#include "support/frames.h"

namespace yard::rc {
namespace {

/// A lap takes about 42 seconds.
constexpr int frames_in_lap = 42 * 60;

std::size_t triangles_on_a_lap(int players, Quality quality) {
    ShopRace race(players);
    const std::size_t mean =
        mean_triangles(race.game.view().scene(), quality, frames_in_lap, [&] { return race.advance(); });
    EXPECT_GE(race.round().racer(0)->checkpoints, 7);
    return mean;
}

TEST(RcLook, ALapAtLowIsWithinItsTriangles) {
    EXPECT_LT(triangles_on_a_lap(1, Quality::Low), 72'000);
    EXPECT_LT(triangles_on_a_lap(4, Quality::Low), 180'000);
}

TEST(RcLook, ALapAtHighIsWithinItsTriangles) {
    EXPECT_LT(triangles_on_a_lap(1, Quality::High), 244'000);
    EXPECT_LT(triangles_on_a_lap(4, Quality::High), 676'000);
}

// The start straight looks down the whole length of the shop.
TEST(RcLook, SoIsTheStartWhichShowsTheMost) {
    for (const auto& [players, most] : {std::pair(1, 80'000), std::pair(4, 200'000)}) {
        ShopRace race(players);
        const std::size_t mean =
            mean_triangles(race.game.view().scene(), Quality::Low, 240, [&] { return race.advance(); });
        EXPECT_LT(mean, most);
    }
}

TEST(RcLook, ToysThatNothingHasTouchedCostAFrameNothing) {
    ShopRace race(1);
    for (int frame = 0; frame < 30; ++frame) race.game.advance(0.013, {}, {});
    const Scene& scene = race.game.view().scene();
    EXPECT_EQ(scene.change_count(), scene.retained().size());
}

std::vector<Light> lights_of_shop() {
    std::vector<Light> lights;
    for (const Node& node : shop_scene().nodes) {
        for (const Light& light : node.mesh->lights) lights.push_back(light.placed(node.pose, node.scale));
    }
    return lights;
}

/// Whether a lamp has the point well within its range and its cone.
bool is_lit(std::span<const Light> lights, Vec3 point) {
    return std::ranges::any_of(lights, [&](const Light& light) {
        const Vec3 ray = point - light.position;
        return glm::length(ray) < 0.8f * light.range_m &&
               glm::dot(glm::normalize(ray), light.direction) >=
                   std::cos(radians(std::min(0.85f * light.cone_degrees, 120.0f)));
    });
}

TEST(RcLook, LampsReachAllOfTheCourseAndEveryPrize) {
    const std::vector<Light> lights = lights_of_shop();
    const std::vector<Vec3>& line = shop().venue.racing_line;
    std::vector<Vec3> places = shop().venue.prizes;
    for (int metres = 0; metres < 420; ++metres) places.push_back(along_line(line, on_ground(line.front()), metres));
    for (const Vec3 place : places) EXPECT_TRUE(is_lit(lights, place)) << place.x << ", " << place.y << ", " << place.z;
    EXPECT_LE(lights.size() + 3 * max_seats, LightGrid::max_lights);
}

TEST_F(RcGame, ACarLightsTheFloorAheadAndItsBrakesLightTheFloorBehind) {
    const auto strength_toward = [&](float side) {
        float sum = 0;
        for (const Light& light : game.view().scene().frame_lights) {
            const bool is_red = channels(light.colour).y < 0.3f;
            const Vec3 place = car(0).pose().to_world({0, -0.08f, side > 0 ? 2 : -0.4f});
            if (is_red == (side < 0) && is_lit({&light, 1}, place)) sum += light.strength;
        }
        return sum;
    };
    start(Mode::Free);
    wait(1, {{keyboard, throttle}});
    const float cruising = strength_toward(-1);
    EXPECT_GT(strength_toward(1), 1);
    wait(0.1, {{keyboard, reverse}});
    EXPECT_GT(strength_toward(-1), 5 * cruising);
}

}  // namespace
}  // namespace yard::rc
