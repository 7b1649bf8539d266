#include "games/rc/track_view/cars/track_cars.h"

#include <ranges>
#include <set>

#include <gmock/gmock.h>

#include "games/rc/track/cars.h"

namespace yard::rc {
namespace {

/// As the driver's own view has it, with its wheels at this drop on ground at a height of 0.
std::vector<Node> standing(CarId car, float drop_m = CarAnimation::rest_drop_m) {
    const Pose pose{y_axis * (chassis::ride_height_m + drop_m - CarAnimation::rest_drop_m)};
    std::vector<Node> nodes;
    track_car_art.add_car(nodes, std::to_underlying(car), pose, {.drops_m = {drop_m, drop_m, drop_m, drop_m}}, 0xff0000,
                          viewers::view(0));
    std::erase_if(nodes, [](const Node& node) { return (node.viewers & viewers::view(0)) == 0; });
    return nodes;
}

std::size_t triangles_of(std::span<const Node> nodes) {
    std::size_t count = 0;
    for (const Node& node : nodes) count += node.mesh->indices.size() / 3;
    return count;
}

float bottom_of(const Node& node) { return node.pose.position.y + node.mesh->bounds.min.y; }

TEST(TrackCars, EachHasItsOwnBodyWhichIsBuiltOnceAndNoHeavierThanTheBuggy) {
    std::set<const Mesh*> bodies;
    for (const CarSpec& spec : all_cars()) {
        const std::vector<Node> nodes = standing(spec.car);
        bodies.insert(nodes.front().mesh.get());
        EXPECT_EQ(standing(spec.car).front().mesh, nodes.front().mesh) << spec.id;
        EXPECT_LE(triangles_of(nodes), triangles_of(standing(CarId::Buggy))) << spec.id;
    }
    EXPECT_EQ(bodies.size(), all_cars().size());
}

TEST(TrackCars, ARodThatWasNeverImportedIsDrawnAsTheBuggy) { EXPECT_EQ(standing(CarId::Rod), standing(CarId::Buggy)); }

TEST(TrackCars, WheelsOfAnySizeTouchTheGroundAndNoBodySinksIntoIt) {
    for (const CarSpec& spec : all_cars()) {
        for (const float drop_m : {0.0f, CarAnimation::rest_drop_m, chassis::travel_m}) {
            const std::vector<Node> nodes = standing(spec.car, drop_m);
            EXPECT_NEAR(std::ranges::min(nodes | std::views::transform(bottom_of)), 0, 0.003f) << spec.id;
            EXPECT_GT(bottom_of(nodes.front()), 0) << spec.id;
        }
    }
}

struct Trail {
    const Tread* tread = nullptr;
    std::vector<Sprite> thrown;
};

/// Of a tenth of a second at top speed.
Trail trail_on(Surface surface, bool is_scuffing = false, float elapsed_s = 0.1f) {
    Debris debris;
    const Tread* tread =
        track_car_art.roll(debris, {surface, Vec3(0), z_axis * chassis::top_speed_mps, is_scuffing, elapsed_s});
    Scene scene;
    for (const Particles* particles : {&debris.smoke, &debris.sparks, &debris.specks}) particles->add_to(scene);
    return {tread, scene.sprites};
}

TEST(SurfaceEffects, HardGroundIsMarkedOnlyByASkid) {
    for (const Surface surface : {Surface::Plastic, Surface::Wood, Surface::Tile, Surface::Stone}) {
        EXPECT_EQ(trail_on(surface).tread, nullptr);
        EXPECT_EQ(trail_on(surface, true).tread, &rubber_tread);
    }
}

TEST(SurfaceEffects, EachSoftGroundKeepsAMarkOfItsOwnColour) {
    using enum Surface;
    std::set<Colour> colours;
    for (const Surface surface : {Carpet, Grass, Soil, Sand, Wet, Ice}) {
        const Trail trail = trail_on(surface);
        ASSERT_NE(trail.tread, nullptr);
        EXPECT_FALSE(trail.thrown.empty());
        colours.insert(trail.tread->colour);
    }
    EXPECT_EQ(colours.size(), 6);
}

TEST(SurfaceEffects, GrassFliesGreenAndABoostPadSparks) {
    for (const Sprite& sprite : trail_on(Surface::Grass).thrown)
        EXPECT_GT(channels(sprite.colour).y, channels(sprite.colour).x);
    EXPECT_THAT(trail_on(Surface::Boost).thrown, testing::Contains(testing::Field(&Sprite::glow, testing::Gt(1))));
}

TEST(SurfaceEffects, WithReducedMotionOnlyTheMarksRemain) {
    for (const Surface surface : {Surface::Sand, Surface::Boost}) {
        EXPECT_NE(trail_on(surface, true, 0).tread, nullptr);
        EXPECT_TRUE(trail_on(surface, true, 0).thrown.empty());
    }
}

}  // namespace
}  // namespace yard::rc
